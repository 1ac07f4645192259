// What every model must satisfy. A new model needs only its entries in members.ts and distributions.py.
import { describe, expect, test } from "vitest";
import { constantOf } from "../../../bench/members";
import { Dataset, findModel, fitModel, models } from "../../../src/engine";
import { boundsOf } from "../../../src/engine/data/bounds";
import { noIntervals } from "../../../src/engine/data/intervals";
import { likelihood } from "../../../src/engine/likelihood/likelihood";
import { mapPoints, NO_POINTS, onePoint, sumOf, tally, totalWeight } from "../../../src/engine/data/points";
import { quadratureOf, unitInformation } from "../../../src/engine/inference/information";
import { coordinatesOf, plainFamily } from "../../../src/engine/inference/member";
import { integrate } from "../../../src/engine/math/quadrature";
import fromScipy from "../../fixtures/engine/distributions.json";
import { drawFrom, everyMember, memberOf } from "./members";
import { expectMatrix, expectNear, expectRelative } from "./near";

const rows = (flat) => {
  const size = Math.sqrt(flat.length);
  return Array.from({ length: size }, (_, i) => flat.slice(i * size, (i + 1) * size));
};

test("every model has values from scipy", () => {
  expect(new Set(fromScipy.map(({ model }) => model))).toEqual(new Set(models.map(({ id }) => id)));
});

test.each(fromScipy)("$model agrees with scipy at $parameters", ({ model, parameters, points, mean, sd }) => {
  const member = memberOf(model, parameters);
  for (const { p, x, ...wanted } of points) {
    expectNear(member.quantile(p), x, 1e-8 * Math.abs(x) + 1e-11, `quantile(${p})`);
    for (const [name, value] of Object.entries(wanted)) expectRelative(member[name](x), value, 1e-7, `${name}(${x})`);
  }
  if (mean === undefined) return;
  const family = plainFamily(findModel(model), parameters);
  const u = coordinatesOf(family, parameters);
  expectRelative(family.frame.toData(family.model.mean(u, family.known)), mean, 1e-10, "mean");
  expectRelative(family.frame.unit * Math.exp(family.model.logSd(u, family.known)), sd, 1e-9, "sd");
});

describe.each(everyMember)("$name", ({ model, truth }) => {
  const family = plainFamily(model, truth);
  const u = coordinatesOf(family, truth);
  const member = memberOf(model.id, truth);
  const working = mapPoints(tally(drawFrom(model.id, truth, 40, 1), undefined), family.frame.fromData);
  // Every stretch between two of a few values, open-ended ones included.
  const cuts = [-Infinity, ...working.x.slice(0, -1).filter((_, i) => i % 7 === 0), Infinity];
  const pairs = cuts.flatMap((low, i) => cuts.slice(i + 1).map((high) => [low, high]));
  const intervals = {
    lower: pairs.map(([low]) => low),
    upper: pairs.map(([, high]) => high),
    w: pairs.map((_, i) => 1 + (i % 3)),
  };
  const smoothAxes = model.axes.flatMap(({ rough }, i) => (rough ? [] : [i]));
  const block = (flat) => smoothAxes.map((i) => smoothAxes.map((j) => flat[i * u.length + j]));

  test("the density adds up to the distribution function, and so to 1", () => {
    const cuts = [1e-9, 0.01, 0.2, 0.35, 0.5, 0.7, 0.9, 0.99].map(member.quantile);
    cuts.slice(1).forEach((to, i) => {
      const from = cuts[i];
      const mass = family.isDiscrete
        ? Array.from({ length: to - from }, (_, step) => member.density(from + step + 1)).reduce((a, b) => a + b, 0)
        : integrate(member.density, from, to);
      expectNear(mass, member.cdf(to) - member.cdf(from), 1e-7, `mass up to ${to}`);
      expectNear(member.cdf(to) + member.survival(to), 1, 1e-12);
    });
  });

  test("the derivatives are those of the value", () => {
    const likelihoods = [
      model.likelihood(working, family.known),
      ...(model.censored ? [model.censored(boundsOf(intervals))] : []),
    ];
    for (const at of likelihoods) {
      const steps = family.units(u).map((unit) => 1e-6 * unit);
      const around = (i) => [1, -1].map((side) => at(u.with(i, u[i] + side * steps[i])));
      const local = at(u);
      // The ends of a uniform or a Pareto are smooth here too, as the truth lies clear of the data.
      u.forEach((_, i) => {
        const [above, below] = around(i);
        const noise = 1e-5 * (40 / family.units(u)[i] + Math.abs(local.gradient[i]));
        expectNear(local.gradient[i], (above.value - below.value) / (2 * steps[i]), noise, `gradient ${i}`);
        u.forEach((_, j) => {
          const entry = local.hessian[i * u.length + j];
          const tolerance = 1e-5 * (40 / family.units(u)[i] / family.units(u)[j] + Math.abs(entry));
          expectNear(entry, (above.gradient[j] - below.gradient[j]) / (2 * steps[i]), tolerance, `Hessian ${i}, ${j}`);
        });
      });
    }
  });

  test("the likelihood of a sample is the sum over its values", () => {
    expectRelative(
      model.likelihood(working, family.known)(u).value,
      sumOf(working, (y) => family.logDensity(y, u)),
      1e-11,
    );
  });

  test("censored values add the log of the distribution function's rise", () => {
    const cdf = (y) => (Number.isFinite(y) ? Math.exp(family.logTail("lower", y, u)) : Number(y > 0));
    const observations = {
      exact: NO_POINTS,
      negative: NO_POINTS,
      short: noIntervals(),
      censored: boundsOf(intervals),
      typical: working,
      constant: 0,
    };
    const { lower, upper, w } = intervals;
    expectRelative(
      likelihood(family, observations, model.axes).evaluate(u).value,
      w.reduce((sum, weight, i) => sum + weight * Math.log(cdf(upper[i]) - cdf(lower[i])), 0),
      1e-10,
    );
  });

  test("the score has mean 0, and its variance is the information", () => {
    const nodes = quadratureOf(family, u);
    // A kink in the middle of the rule costs digits.
    const tolerance = smoothAxes.length < u.length ? 2e-2 : 1e-5;
    const score = (y) => model.likelihood(onePoint(y), family.known)(u).gradient;
    const information = block(unitInformation(family, u));
    expectNear(totalWeight(nodes), 1, 1e-7, "total");
    smoothAxes.forEach((i, k) =>
      expectNear(
        sumOf(nodes, (y) => score(y)[i]),
        0,
        tolerance * Math.sqrt(information[k][k]),
        "mean",
      ),
    );
    const variance = rows(
      smoothAxes.flatMap((i) => smoothAxes.map((j) => sumOf(nodes, (y) => score(y)[i] * score(y)[j]))),
    );
    expectMatrix(variance, information, tolerance, "variance");
  });

  test("the sampler draws from the distribution", () => {
    const draws = drawFrom(model.id, truth, 4000, 2);
    for (const x of [0.05, 0.25, 0.5, 0.75, 0.95].map(member.quantile)) {
      const p = member.cdf(x);
      expectNear(
        draws.filter((draw) => draw <= x).length / 4000,
        p,
        4 * Math.sqrt((p * (1 - p)) / 4000),
        `share up to ${x}`,
      );
    }
  });

  test("a fit's log-likelihood is the sum of its log-densities", () => {
    const values = drawFrom(model.id, truth, 60, 3);
    const { logLikelihood, distribution } = fitModel(model, new Dataset({ values }), constantOf(model.id, truth));
    expectRelative(
      logLikelihood,
      values.reduce((sum, x) => sum + Math.log(distribution.density(x)), 0),
      1e-9,
    );
  });
});

test("tails hold their logs where the probability underflows", () => {
  const logTail = (id, parameters, tail, x) => {
    const family = plainFamily(findModel(id), parameters);
    return family.logTail(tail, family.frame.fromData(x), coordinatesOf(family, parameters));
  };
  // Mills' ratio; and for shape 2, Q = (1 + x)e⁻ˣ; and I_x(a, 1) = xᵃ.
  expectRelative(
    logTail("normal", { mean: 0, sd: 1 }, "upper", 100),
    -5000 - Math.log(100 * Math.sqrt(2 * Math.PI)) - 1e-4,
    1e-10,
  );
  expectRelative(logTail("gamma", { shape: 2, rate: 1 }, "upper", 5000), Math.log(5001) - 5000, 1e-12);
  expectRelative(logTail("beta", { alpha: 900, beta: 1 }, "lower", 1e-3), 900 * Math.log(1e-3), 1e-12);
  expectRelative(logTail("weibull", { shape: 30, scale: 1 }, "lower", 1e-20), 30 * Math.log(1e-20), 1e-12);
  expectRelative(logTail("poisson", { rate: 3000 }, "lower", 0), -3000, 1e-12);
});

// The expected values are sums in mpmath at 30 digits.
test.each([
  [300, 0.00943105154865161, 0.990568948451348],
  [5000, 0.755988851174996, 0.244011148825004],
  [14_000, 0.999855827940276, 0.000144172059723866],
  [19_000, 1 - 1.92829288869998e-11, 1.92829288869998e-11],
])("a beta-binomial with many trials has the right tails at %d", (x, cdf, survival) => {
  const member = memberOf("beta-binomial", { alpha: 2, beta: 9, trials: 20_000 });
  expectRelative(member.cdf(x), cdf, 1e-9);
  expectRelative(member.survival(x), survival, 1e-9);
});
