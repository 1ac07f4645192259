// The views behind the Likelihood tab's overlays, tests and relabelling.
import * as v from "valibot";
import { judgeValue, labelsFor, relabel, scoreCurve, waldEllipse, waldOf, weighAgainst } from "../../engine/theory";
import { CutoffChoice, Finite, Name, Probability } from "../choices";
import { defineView } from "./define";

export const likelihoodViews = {
  score: defineView(v.object({ of: Name, lowestK: Probability }), ({ subject, choices }, { of, lowestK }) =>
    scoreCurve(subject.fitted(choices), of, lowestK),
  ),

  wald: defineView(
    v.object({ of: Name, k: Probability, lowestK: Probability }),
    ({ subject, choices }, { of, k, lowestK }) => waldOf(subject.fitted(choices), of, k, lowestK),
  ),

  ellipse: defineView(
    v.object({ across: Name, up: Name, k: Probability }),
    ({ subject, choices }, { across, up, k }) => ({
      pair: [across, up],
      outline: waldEllipse(subject.fitted(choices), across, up, k),
    }),
  ),

  ordering: defineView(
    v.object({ of: Name, value: Finite, against: v.optional(Finite), cutoff: CutoffChoice }),
    ({ subject, choices }, { of, value, against, cutoff }) => {
      const fitted = subject.fitted(choices);
      const judgement = judgeValue(fitted, of, value, cutoff);
      return { ...judgement, rival: against === undefined ? undefined : weighAgainst(fitted, of, judgement, against) };
    },
  ),

  /** `label` is the name of one of the labels on offer. Any other gets the first. */
  relabelling: defineView(
    v.object({ of: Name, label: v.optional(Name), cutoff: CutoffChoice, lowestK: Probability }),
    ({ subject, choices }, { of, label, cutoff, lowestK }) => {
      const fitted = subject.fitted(choices);
      const labels = labelsFor(fitted, of);
      const chosen = labels.find(({ name }) => name === label) ?? labels[0];
      return { labels, chosen, ...relabel(fitted, of, chosen.formula, cutoff, lowestK) };
    },
  ),
};
