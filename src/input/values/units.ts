/** For each kind of quantity, the spellings of its units and their sizes. `m` is both minutes and metres. */
const KINDS: Record<string, Record<string, number>> = {
  duration: {
    "ns nsec": 1,
    "µs μs us usec": 1e3,
    "ms msec millisecond milliseconds": 1e6,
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

export const CURRENCY = "[$€£¥₹₩]";

/** "duration", "size" and so on, or undefined for a unit that cannot be converted. */
export function kindOf(unit: string): string | undefined {
  return KIND_OF_UNIT.get(unit);
}

/** The value in another unit, or undefined if the units measure different things. */
export function convert(value: number, from: string, to: string): number | undefined {
  if (from === to) return value;
  const sizes = SIZES.find((kind) => kind.sizes.has(from) && kind.sizes.has(to))?.sizes;
  return sizes && tidy((value * sizes.get(from)!) / sizes.get(to)!);
}

/** Removes the rounding error of a conversion, so that 1.1 s is 1100 ms and not 1100.0000000000002. */
export function tidy(value: number): number {
  const short = Number(value.toPrecision(14));
  return Math.abs(short - value) <= 2 * Number.EPSILON * Math.abs(value) ? short : value;
}
