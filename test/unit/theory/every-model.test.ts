import { expect, test } from "vitest";
import { estimateOf, models } from "../../../src/engine";
import { completed } from "../../../src/engine/math/stepwise";
import {
  experimentOn,
  findingsOf,
  informationCurve,
  judgeValue,
  labelsFor,
  memberAt,
  relabel,
  scoreCurve,
  sliceCurve,
  sliceOf,
} from "../../../src/engine/theory";
import { near, ownFit } from "./helpers";

test.each(models)("$id: every view agrees with the fit", ({ id }) => {
  const fitted = ownFit(id);
  for (const { name } of fitted.free) {
    const { estimate, interval, k, standardError } = estimateOf(fitted, name, { k: 0.2 });
    const end = interval.find((value) => Number.isFinite(value) && value !== estimate)!;
    near(judgeValue(fitted, name, end).logRelative, Math.log(k), 1e-3);

    const { x, y } = scoreCurve(fitted, name, 0.1);
    expect(y[x.findIndex((value) => value >= end)] * (estimate - end)).toBeGreaterThan(0);

    const { before, after, jacobian } = relabel(fitted, name, labelsFor(fitted, name)[0].formula, { k }, 0.1);
    if (standardError) near(after.information, before.information! * jacobian ** 2);

    const slice = sliceOf(fitted, name);
    near(memberAt(slice, completed(sliceCurve(slice)).start).logLikelihood, fitted.logLikelihood);
    if (fitted.status === "regular")
      expect(Math.min(...completed(informationCurve(fitted, name)).y)).toBeGreaterThan(0);
  }
});

test.each(models)("$id: the simulated score obeys the identities unless the support moves", ({ id }) => {
  const fitted = ownFit(id);
  const { name } = fitted.free[0];
  const experiment = experimentOn(fitted, { name, truth: estimateOf(fitted, name).estimate, size: 40, seed: 2 });
  const { score, information, movesSupport } = findingsOf(
    experiment,
    Array.from({ length: 60 }, experiment.next),
    { k: 0.2 },
    0.9,
  );
  expect(Math.abs(score.mean.value) > 4 * score.mean.error).toBe(movesSupport);
  expect(Math.abs(Math.log(score.variance.value / information)) < 0.8).toBe(!movesSupport);
});
