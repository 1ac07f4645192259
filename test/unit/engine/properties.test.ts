import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { constantOf } from "../../../bench/members";
import { fit, Refusal } from "../../../src";
import { models } from "../../../src/engine";
import { drawFrom, truths } from "./members";
import { expectNear, expectRelative, expectSameEstimate } from "./near";

/** The power of the data's unit that each parameter carries. A log's shift is handled apart. */
const POWERS = { data: 1, inverse: -1, none: 0 };

describe.each(models)("$id", (model) => {
  const least = model.parameters.length > 3 ? 80 : model.parameters.length > 2 || model.kind === "counts" ? 40 : 12;
  const sample = fc
    .record({ truth: fc.constantFrom(...truths[model.id]), n: fc.integer({ min: least, max: 150 }), seed: fc.nat() })
    .map(({ truth, n, seed }) => ({
      truth,
      values: Array.from(drawFrom(model.id, truth, n, seed)),
      options: { model: model.id, fix: constantOf(model.id, truth) },
    }));
  const holds = (name, property, ...more) =>
    test(name, () => fc.assert(fc.property(sample, ...more, property), { seed: 7, numRuns: 6 }));
  const expectSameFit = (a, b) => {
    expect(a.status).toBe(b.status);
    expectRelative(a.logLikelihood, b.logLikelihood, 1e-9);
    for (const name in b.parameters) expectSameEstimate(a.parameters[name], b.parameters[name], 1e-5, name);
  };

  if (model.kind === "measurements" && !["beta", "von-mises"].includes(model.id))
    holds(
      "changing units changes nothing but the units",
      ({ values, options }, exponent) => {
        const factor = 3 * 10 ** exponent;
        const fix = Object.fromEntries(Object.entries(options.fix).map(([name, value]) => [name, value * factor]));
        const [plain, scaled] = [
          fit(values, options),
          fit(
            values.map((x) => x * factor),
            { ...options, fix },
          ),
        ];
        expectNear(scaled.logLikelihood + values.length * Math.log(factor), plain.logLikelihood, 1e-7);
        for (const { name, unit } of model.parameters) {
          const back = (value) =>
            name.startsWith("meanlog") ? value - Math.log(factor) : value / factor ** POWERS[unit];
          const { estimate, interval } = scaled.parameters[name];
          expectSameEstimate(
            { estimate: back(estimate), interval: interval.map(back) },
            plain.parameters[name],
            1e-5,
            name,
          );
        }
      },
      fc.integer({ min: -100, max: 100 }),
    );

  holds("order does not matter", ({ values, options }) =>
    expectSameFit(fit(values.toReversed(), options), fit(values, options)),
  );

  holds("weights equal repeats", ({ values, options }) => {
    const weights = values.map((_, i) => (i % 7 === 0 ? 0 : 1 + (i % 2)));
    expectSameFit(
      fit(values, { ...options, weights }),
      fit(
        values.flatMap((x, i) => Array(weights[i]).fill(x)),
        options,
      ),
    );
  });

  holds("the estimate lies in every region, and regions nest as k falls", ({ values, options }) => {
    const fits = [1, 0.8, 0.1465, 0.01].map((k) => fit(values, { ...options, k, of: ["quantile(0.9)"] }));
    const estimates = fits.map(({ parameters, quantities }) => Object.values({ ...parameters, ...quantities }));
    const contains = (region, [low, high]) => region.some(([from, to]) => from <= low && high <= to);
    estimates.forEach((row, i) =>
      row.forEach(({ estimate, region }, j) => {
        expect(contains(region, [estimate, estimate])).toBe(true);
        for (const piece of estimates[i - 1]?.[j].region ?? [])
          expect(contains(region, piece), `${piece} in ${region}`).toBe(true);
      }),
    );
  });

  holds(
    "no point tried beats the estimate",
    ({ values, options, truth }, shares) => {
      const best = fit(values, options);
      const between = (name, i) => {
        const [low, high] = best.parameters[name].interval;
        return [name, Number.isFinite(high - low) && low > 0 ? low + shares[i] * (high - low) : truth[name]];
      };
      for (const fix of [truth, { ...options.fix, ...Object.fromEntries(Object.keys(best.parameters).map(between)) }]) {
        let height = -Infinity;
        try {
          height = fit(values, { ...options, fix }).logLikelihood;
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
          expect(error.message).toMatch(/cannot produce/);
        }
        expect(height).toBeLessThanOrEqual(best.logLikelihood + 1e-8);
      }
    },
    fc.array(fc.double({ min: 0.01, max: 0.99, noNaN: true }), { minLength: 5, maxLength: 5 }),
  );

  holds("holding a parameter at the end of its interval costs −log k, also with censoring", ({ values, options }) => {
    const limit = values.toSorted((a, b) => a - b)[Math.floor(0.8 * values.length)];
    const event = values.map((x, i) => x <= limit || i % 2 === 0);
    const censored = values.map((x, i) => (event[i] ? x : limit));
    const best = fit(censored, { ...options, event, k: 0.5 });
    for (const [name, { interval, estimate }] of Object.entries(best.parameters))
      for (const end of interval) {
        if (!Number.isFinite(end) || [estimate, 0, 1, -1].includes(end) || values.includes(end)) continue;
        const held = fit(censored, { ...options, event, fix: { ...options.fix, [name]: end } });
        expectNear(held.logLikelihood - best.logLikelihood, Math.log(0.5), 1e-5, name);
      }
  });
});
