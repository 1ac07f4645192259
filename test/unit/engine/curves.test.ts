import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Dataset, distributionCurves, findModel, fitModel, histogram, quantilePlot } from "../../../src/engine";
import { empiricalCurve } from "../../../src/engine/curves/steps";
import { drawFrom } from "./members";
import { expectNear, expectRelative } from "./near";

const dataset = (values, upper?) =>
  new Dataset({ values: Float64Array.from(values), upper: upper && Float64Array.from(upper) });
const fit = (id, values, upper?) => fitModel(findModel(id), dataset(values, upper));
const expectAll = (actual, wanted) => {
  expect(actual).toHaveLength(wanted.length);
  wanted.forEach((value, i) => expectNear(actual[i], value, 1e-6));
};
const LIFETIMES = [1020, 980, 1100, 950, 1050];

describe("the data's own distribution", () => {
  test("every corner has the share of the values below it, or at or below it", () => {
    const values = fc.array(fc.integer({ min: -500, max: 500 }), { minLength: 1, maxLength: 600, size: "max" });
    fc.assert(
      fc.property(values, (sample) => {
        const { x, below } = empiricalCurve(dataset(sample));
        x.forEach((place, i) => {
          const count = sample.filter((value) => (i % 2 ? value <= place : value < place)).length;
          expectNear(below[i], count / sample.length, 1e-9);
        });
        expect([x[0], x.at(-1)]).toEqual([Math.min(...sample), Math.max(...sample)]);
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  test("Kaplan–Meier is the product of the shares that survive, out to the last censored value", () => {
    const { method, x, above } = empiricalCurve(dataset([1, 2, 3, 4, 5], [1, Infinity, 3, Infinity, Infinity]));
    expect(method).toBe("Kaplan–Meier");
    expectAll(x, [1, 1, 3, 3, 5]);
    expectAll(above, [1, 4 / 5, 4 / 5, (4 / 5) * (2 / 3), (4 / 5) * (2 / 3)]);
  });

  test("Turnbull's estimate rises across each interval", () => {
    const { method, x, below } = empiricalCurve(dataset([0, 0, 0, 2], [1, 1, 1, 4]));
    expect(method).toBe("Turnbull");
    expectAll(x, [0, 1, 2, 4]);
    expectAll(below, [0, 0.75, 0.75, 1]);
  });
});

test("values below a detection limit are in no bar, and the steps start above them", () => {
  const fitted = fit("exponential", [-Infinity, 2.5, 3.5, 6], [2, 2.5, 3.5, 6]);
  expectNear(histogram(fitted).outside, 1 / 4, 1e-6);
  const { x, below } = empiricalCurve(fitted.data);
  expectAll([x[0], below[0]], [2, 1 / 4]);
});

describe("the model's distribution", () => {
  test("is 1 − exp(−x/mean) for the exponential", () => {
    const [{ model }] = distributionCurves([fit("exponential", LIFETIMES)]).fits;
    expect(model.x.length).toBeGreaterThan(100);
    model.x.forEach((x, i) =>
      expectAll([model.below[i], model.above[i]], [-Math.expm1(-x / 1020), Math.exp(-x / 1020)]),
    );
  });

  test("jumps at whole numbers for counts", () => {
    const [{ model }] = distributionCurves([fit("poisson", [0, 1, 1, 2])]).fits;
    expectAll(model.x.slice(0, 4), [0, 0, 1, 1]);
    expectAll(model.below.slice(0, 4), [0, 1 / Math.E, 1 / Math.E, 2 / Math.E]);
  });

  test("has a log axis only where the data span decades", () => {
    expect(distributionCurves([fit("lognormal", LIFETIMES)]).log).toBe(false);
    expect(distributionCurves([fit("lognormal", [1, 2, 3, 40, 5000])]).log).toBe(true);
  });
});

describe("the Q–Q plot", () => {
  test("has the quantiles at (i − ½)/n, and the exact range of the least and the greatest value", () => {
    const { data, model, envelope } = quantilePlot(fit("exponential", LIFETIMES));
    const quantile = (p) => -1020 * Math.log1p(-p);
    expectAll(data, [950, 980, 1020, 1050, 1100]);
    expectAll(model, [0.1, 0.3, 0.5, 0.7, 0.9].map(quantile));
    // P(greatest ≤ x) = F(x)⁵, and P(least > x) = (1 − F(x))⁵.
    expectAll([envelope.lower[4], envelope.upper[4]], [0.025 ** 0.2, 0.975 ** 0.2].map(quantile));
    expectAll([envelope.lower[0], envelope.upper[0]], [1 - 0.975 ** 0.2, 1 - 0.025 ** 0.2].map(quantile));
  });

  test("puts an interval's end at the share that lies below it", () => {
    const fitted = fit("exponential", [0, 0, 1, 2], [1, 1, 2, Infinity]);
    const { data, model, envelope } = quantilePlot(fitted);
    expectAll(data, [1, 2]);
    // Three of the six intervals that were entered ended in an event, so the rate is log 2.
    expectAll(model, [1, 2]);
    expect(envelope).toBeUndefined();
  });

  test("is refused when nothing has failed", () => {
    const fitted = { ...fit("exponential", LIFETIMES), data: dataset([5, 6], [Infinity, Infinity]) };
    expect(() => quantilePlot(fitted)).toThrow(/No event/);
  });
});

test("a million values give under two thousand points, which follow the true distribution into its tail", () => {
  const fitted = fitModel(
    findModel("exponential"),
    new Dataset({ values: drawFrom("exponential", { rate: 1 }, 1e6, 1) }),
  );
  const [{ data }] = distributionCurves([fitted]).fits;
  const plot = quantilePlot(fitted);
  expect(Math.max(data.x.length, plot.data.length)).toBeLessThan(2000);
  expect(data.x.at(-1)).toBeGreaterThan(11);
  data.x.forEach((x, i) => x < 7 && expectRelative(data.above[i], Math.exp(-x), 0.1));
  plot.model.forEach((x, i) => {
    if (x > 0.01 && x < 7) expectRelative(plot.data[i], x, 0.03);
    expect(plot.envelope.lower[i] < x && x < plot.envelope.upper[i]).toBe(true);
  });
});

test("the histogram of grouped values has a bar for each group", () => {
  const sample = {
    values: Float64Array.of(0, 6, 12, 18),
    upper: Float64Array.of(6, 12, 18, Infinity),
    weights: Float64Array.of(10, 40, 30, 20),
  };
  const { edges, heights, outside } = histogram(fitModel(findModel("weibull"), new Dataset(sample)));
  expect([...edges]).toEqual([0, 6, 12, 18]);
  [0.1, 0.4, 0.3].forEach((share, bar) => expect(heights[bar]).toBeCloseTo(share / 6, 7));
  expect(outside).toBeCloseTo(0.2, 7);
});
