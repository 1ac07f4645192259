// The seeded data and options of each job that the benchmarks time.
import type { FitOptions } from "../src";
import { seededRandom } from "../src/engine/math/random";
import { constantOf, draw, MEMBERS } from "./members";

export interface Task {
  model: string;
  variant?: "censored" | "left-censored" | "intervals" | "rounded" | "weighted" | "quantile" | "typed";
}

export const nameOf = ({ model, variant }: Task): string => (variant ? `${model}, ${variant}` : model);

/** The peers' 95% intervals use the large-sample cutoff. */
const K = Math.exp(-3.841458820694124 / 2);
export const QUANTILE = 0.1;

export function prepare({ model, variant }: Task, n: number): [Float64Array, FitOptions] {
  const random = seededRandom(n + model.length);
  const values = draw(model, MEMBERS[model], n, random);
  const options: FitOptions = { model, k: K, fix: constantOf(model, MEMBERS[model]) };
  if (variant === "weighted") options.weights = values.map(() => Math.ceil(5 * random()));
  if (variant === "quantile") options.of = [`quantile(${QUANTILE})`];
  if (variant === "typed") {
    const formula = "log(shape/scale) + (shape - 1)*log(x/scale) - (x/scale)^shape";
    return [values, { k: K, formula, where: "x > 0, shape > 0, scale > 0" }];
  }
  const sorted = values.slice(0, 1000).sort();
  const [lowQuartile, highQuartile] = [0.25, 0.75].map((p) => sorted[Math.floor(p * sorted.length)]);
  const spread = highQuartile - lowQuartile;
  if (variant === "left-censored") {
    const upper = values.map((x) => Math.max(x, lowQuartile));
    return [values.map((x) => (x > lowQuartile ? x : -Infinity)), { ...options, upper }];
  }
  if (variant === "intervals") {
    const widths = values.map(() => (0.2 + random()) * spread);
    const upper = values.map((x, i) => x + random() * widths[i]);
    return [upper.map((high, i) => Math.max(0, high - widths[i])), { ...options, upper }];
  }
  if (variant === "rounded") {
    const resolution = spread / 10;
    return [values.map((x) => resolution * Math.round(x / resolution)), { ...options, resolution }];
  }
  if (variant !== "censored") return [values, options];
  const limits = draw(model, MEMBERS[model], n, random).map((limit) => 1.5 * limit);
  return [
    values.map((x, i) => Math.min(x, limits[i])),
    { ...options, event: values.map((x, i) => Number(x <= limits[i])) },
  ];
}
