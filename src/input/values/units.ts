import { TENS } from "./decimal";

/** For each kind of quantity, the spellings of its units and their sizes. `m` is both minutes and metres. */
const KINDS: Record<string, Record<string, number>> = {
  duration: {
    "ns nsec nanos nanosecond nanoseconds": 1,
    "µs μs us usec micros microsecond microseconds": 1e3,
    "ms msec msecs millis millisecond milliseconds": 1e6,
    "s sec secs second seconds": 1e9,
    "m min mins minute minutes": 60e9,
    "h hr hrs hour hours": 3600e9,
    "d day days": 86400e9,
    "wk week weeks": 604800e9,
  },
  size: {
    "B byte bytes": 1,
    "kB KB": 1e3,
    MB: 1e6,
    GB: 1e9,
    TB: 1e12,
    "KiB Ki": 2 ** 10,
    "MiB Mi": 2 ** 20,
    "GiB Gi": 2 ** 30,
    "TiB Ti": 2 ** 40,
  },
  throughput: {
    "B/s": 1,
    "kB/s KB/s": 1e3,
    "MB/s": 1e6,
    "GB/s": 1e9,
    "KiB/s": 2 ** 10,
    "MiB/s": 2 ** 20,
    "GiB/s": 2 ** 30,
  },
  "bit rate": { "bps bit/s": 1, "kbps Kbps kbit/s": 1e3, "Mbps Mbit/s": 1e6, "Gbps Gbit/s": 1e9 },
  length: { nm: 1, "µm μm": 1e3, mm: 1e6, cm: 1e7, m: 1e9, km: 1e12 },
  mass: { "µg μg": 1, mg: 1e3, g: 1e6, kg: 1e9 },
  percentage: { "%": 1 },
};

const SIZES = Object.entries(KINDS).map(([kind, units]) => ({
  kind,
  sizes: new Map(Object.entries(units).flatMap(([names, size]) => names.split(" ").map((name) => [name, size]))),
}));

/** Reversed, so that the first kind to have a unit keeps it. */
const KIND_OF_UNIT = new Map(
  SIZES.toReversed().flatMap(({ kind, sizes }) => [...sizes.keys()].map((unit) => [unit, kind])),
);

export const CURRENCY = String.raw`(?:[A-Z]{0,2}\$|[€£¥₹₩₽₺₪]|CHF|EUR|USD|GBP|SEK|NOK|DKK)`;

/** The units that convert, as a pattern. */
export const KNOWN_UNIT = [...KIND_OF_UNIT.keys()].join("|");

/** Symbols that do not convert, but must not be dropped: `Mb`, `kHz`, `it/s`. */
const SYMBOL =
  /^(?:[kKMGTmµμun]i?(?:b|bits?|W|Wh|V|A|J|Pa|[lL])|[kMG]?Hz|[VW]|[kMG]|°[CF]?|\p{L}{1,8}\/(?:s|sec|min|h|it|op))$/u;

/** Whether a word that stands on its own after a number is its unit. */
export function isUnit(word: string): boolean {
  return KIND_OF_UNIT.has(word) || (word.length > 2 && KIND_OF_UNIT.has(word.toLowerCase())) || SYMBOL.test(word);
}

/** "duration", "size" and so on, or undefined for a unit that cannot be converted. */
export function kindOf(unit: string): string | undefined {
  return KIND_OF_UNIT.get(unit);
}

/** The value in another unit, or undefined if the units measure different things. */
export function convert(value: number, from: string, to: string): number | undefined {
  if (from === to) return value;
  for (const { sizes } of SIZES) {
    const size = sizes.get(from);
    const other = size && sizes.get(to);
    if (other) return tidy((value * size) / other);
  }
  return undefined;
}

/** Removes the rounding error of a conversion, so that 1.1 s is 1100 ms and not 1100.0000000000002. */
export function tidy(value: number): number {
  if (Number.isInteger(value) && Math.abs(value) < 1e14) return value;
  // Fourteen digits, by one exact power of ten where that is possible.
  const scale = TENS[13 - Math.floor(Math.log10(Math.abs(value)))];
  const short = scale ? Math.round(value * scale) / scale : Number(value.toPrecision(14));
  return Math.abs(short - value) <= 2 * Number.EPSILON * Math.abs(value) ? short : value;
}
