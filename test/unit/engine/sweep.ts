// Random and awkward samples must give valid fits or named refusals, and nothing else.
import { fit, Refusal } from "../../../src";
import { models } from "../../../src/engine";
import { seededRandom } from "../../../src/engine/math/random";
import { drawFrom, truths } from "./members";

/** The case for a seed: data from any model, distorted, for the next model in turn. */
export function sweepCase(seed) {
  const random = seededRandom(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const model = models[seed % models.length];
  const source = random() < 0.5 ? model : pick(models.filter(({ kind }) => kind === model.kind || random() < 0.1));
  const n = Math.floor(random() < 0.02 ? 400 + 3000 * random() : 60 ** random());
  let values = Array.from(drawFrom(source.id, pick(truths[source.id]), n, seed));
  const isCount = model.kind === "counts";
  const unit = isCount
    ? pick([1, 1, 1, 7, 1e6, 1e12])
    : ["beta", "von-mises"].includes(model.id) && random() < 0.8
      ? 1
      : 10 ** (200 * random() - 100);
  const distortion = pick(["none", "none", "none", "ties", "outlier", "offset"]);
  if (distortion === "ties") values = values.map((x) => (random() < 0.4 ? values[0] : x));
  if (distortion === "outlier") values[0] *= pick([1e3, 1e9, isCount ? 0 : 1e-9]);
  if (distortion === "offset") values = values.map((x) => x + 1e9);
  values = values.map((x) => x * unit);

  const options = { model: model.id, fix: {} };
  if (model.constant?.name === "trials") options.fix.trials = Math.max(2, ...values) + pick([0, 5]);
  const kind = pick(["exact", "exact", "exact", "weights", "right", "interval", "held"]);
  if (kind === "weights") options.weights = values.map(() => pick([1, 2, 30, 1e4]));
  if (kind === "right") options.event = values.map(() => random() < 0.6);
  if (kind === "interval") options.upper = values.map((x) => pick([x, x + unit, x + Math.abs(x), Infinity]));
  if (kind === "held") {
    const { name, unit: dimension } = pick(model.parameters);
    options.fix[name] = pick(truths[model.id])[name] * ({ data: unit, inverse: 1 / unit }[dimension] ?? 1);
  }
  if (random() < 0.3) options.of = [pick(["mean", "median", "sd", "quantile(0.95)", `survival(${values[0]})`])];
  if (random() < 0.2) options.k = pick([0.5, 1e-3]);
  return { values, options };
}

/** What is wrong with the outcome of a case, or "refused", or "fitted". */
export function outcomeOf({ values, options }) {
  let result;
  try {
    result = fit(values, options);
  } catch (error) {
    if (!(error instanceof Refusal)) return `crashed: ${error.stack}`;
    return /NaN|undefined/.test(error.message) ? `unclear refusal: ${error.message}` : "refused";
  }
  if (!Number.isFinite(result.logLikelihood)) return "no log-likelihood";
  if ([result.observed, result.expected].flat(2).some(Number.isNaN)) return "NaN in the information";
  for (const [name, { estimate, standardError, region, k, level }] of Object.entries({
    ...result.parameters,
    ...result.quantities,
  })) {
    if (!region.some(([low, high]) => low <= estimate && estimate <= high))
      return `${name}: ${estimate} is not in ${region}`;
    if (!(standardError === null || standardError >= 0) || !(k > 0 && level >= 0)) return `${name}: invalid numbers`;
  }
  return "fitted";
}
