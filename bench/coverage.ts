// `npm run coverage [samples] [model pattern]`: how often the default 95% intervals hold the truth.
import { fit, type FitOptions } from "../src";
import { distributionOf, findModel, models } from "../src/engine";
import { type Random, seededRandom } from "../src/engine/math/random";
import { unlessRefused } from "../src/refusal";
import { constantOf, draw, MEMBERS, type Truth } from "./members";
import { printTable } from "./table";

const SAMPLES = Number(process.argv[2] ?? 4000);
const WANTED = new RegExp(process.argv[3] ?? "");

/** Turns true values into what is recorded. */
type Design = (values: Float64Array, truth: Truth) => [Float64Array, Partial<FitOptions>];
const complete: Design = (values) => [values, {}];

/** Each parameter's coverage, in bold where it is outside 93 to 97%. */
function coverage(model: string, n: number, truthFor: (random: Random) => Truth, design: Design = complete): string {
  const random = seededRandom(n);
  const hits = new Map<string, number>();
  let fits = 0;
  for (let sample = 0; sample < SAMPLES; sample++) {
    const truth = truthFor(random);
    const [values, options] = design(draw(model, truth, n, random), truth);
    const result = unlessRefused(() => fit(values, { model, fix: constantOf(model, truth), ...options }));
    if (!result) continue;
    fits++;
    for (const [name, { region }] of Object.entries(result.parameters))
      hits.set(
        name,
        (hits.get(name) ?? 0) + Number(region.some(([low, high]) => low <= truth[name] && truth[name] <= high)),
      );
  }
  const cells = [...hits.values()]
    .map((count) => (100 * count) / fits)
    .map((share) => (share < 92.95 || share >= 97.05 ? `**${share.toFixed(1)}**` : share.toFixed(1)));
  return cells.join(", ") + (fits < 0.995 * SAMPLES ? ` (${Math.round(100 - (100 * fits) / SAMPLES)}% refused)` : "");
}

const namesOf = (id: string): string =>
  findModel(id)
    .parameters.map(({ name }) => name)
    .join(", ");
const spelled = (truth: Truth): string =>
  Object.entries(truth)
    .map(([name, value]) => `${name} ${value}`)
    .join(", ");

function measurements(title: string, sizes: number[], cases: [string, Truth][]): void {
  const rows = cases
    .filter(([id]) => WANTED.test(id))
    .map(([id, truth]) => [id, spelled(truth), ...sizes.map((n) => coverage(id, n, () => truth))]);
  printTable(title, ["Model", "Truth", ...sizes.map((n) => `n = ${n}`)], rows);
}

const withParameters = (test: (count: number) => boolean): [string, Truth][] =>
  models
    .filter(({ kind, parameters }) => kind === "measurements" && test(parameters.length))
    .map(({ id }) => [id, MEMBERS[id]]);
const varied = (id: string, change: Truth): [string, Truth] => [id, { ...MEMBERS[id], ...change }];

measurements(
  "One or two parameters",
  [5, 10, 30],
  [...withParameters((count) => count <= 2), varied("generalized-pareto", { shape: -0.25 })],
);
measurements(
  "Three or more parameters",
  [30, 100],
  [...withParameters((count) => count > 2), varied("gev", { shape: -0.25 }), varied("student-t", { df: 8 })],
);

/** Probabilities are drawn evenly, and the rest evenly in their logs. */
const RANGES: Record<string, [number, number]> = {
  p: [0, 1],
  zero: [0, 0.8],
  rate: [0.5, 20],
  mean: [1, 30],
  size: [0.3, 5],
  alpha: [0.5, 5],
  beta: [0.5, 5],
};

function anyTruth(id: string): (random: Random) => Truth {
  const drawn = ([low, high]: [number, number], share: number): number =>
    low === 0 ? high * share : low * (high / low) ** share;
  return (random) =>
    Object.fromEntries(
      Object.entries(MEMBERS[id]).map(([name, value]) => [name, RANGES[name] ? drawn(RANGES[name], random()) : value]),
    );
}

const counts = models.filter(({ id, kind }) => kind === "counts" && WANTED.test(id));
printTable(
  "Counts, averaged over the parameters",
  ["Model", "Parameters", "n = 10", "n = 30", "n = 100"],
  counts.map(({ id }) => [id, namesOf(id), ...[10, 30, 100].map((n) => coverage(id, n, anyTruth(id)))]),
);

const censoredAt = (values: Float64Array, limits: ArrayLike<number>): ReturnType<Design> => [
  values.map((x, i) => Math.min(x, limits[i])),
  { event: Array.from(values, (x, i) => x <= limits[i]) },
];
const censoring = (id: string): Design[] => {
  const member = distributionOf(findModel(id), MEMBERS[id]);
  const random = seededRandom(0);
  return [
    (values) =>
      censoredAt(
        values,
        values.map(() => member.quantile(0.25)),
      ),
    (values) =>
      censoredAt(
        values,
        values.map(() => values.toSorted()[4]),
      ),
    (values) => censoredAt(values, member.draw(values.length, random)),
  ];
};
const lifetimes = ["exponential", "weibull", "lognormal", "gamma"].filter((id) => WANTED.test(id));
printTable(
  "Right-censored, 20 units",
  ["Model", "Parameters", "Stopped at the lower quartile", "Stopped at the 5th failure", "Half censored at random"],
  lifetimes.map((id) => [
    id,
    namesOf(id),
    ...censoring(id).map((design) => coverage(id, 20, () => MEMBERS[id], design)),
  ]),
);
