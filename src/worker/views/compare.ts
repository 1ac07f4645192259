// The views of the Compare tab. Each is about two groups of one subject.
import * as v from "valibot";
import {
  type Fitted,
  compareFits,
  defaultQuantity,
  distributionCurves,
  fitBoth,
  profileCurve,
  quantityUnit,
  withOwnQuantile,
} from "../../engine";
import { Refusal, unlessRefused } from "../../refusal";
import type { Compared } from "../../report/comparison";
import { isHeld, refuseIfHeld, usualQuantity } from "../../report/held";
import { unitLabel } from "../../report/labels";
import { checksOf } from "../checks";
import { CutoffChoice, Name, Probability, fitChoicesOf } from "../choices";
import { groupsOf, wholeOf } from "../groups";
import { lastPer } from "../lastOf";
import { type Subject, modelOf } from "../subject";
import { type ViewContext, defineView } from "./define";

/** A, then B. */
const names = v.tuple([v.string(), v.string()]);
/** Without it, the model's usual one. */
const of = v.optional(Name);

const lastFits = lastPer<Subject, Fitted[]>();

/** The chosen model, or else the best for the two together, fitted to each group. */
function fitsOf({ subject, choices }: ViewContext, pair: [string, string]): Fitted[] {
  return lastFits(wholeOf(subject), [pair, fitChoicesOf(choices)], () => {
    const samples = pair.map((name) => {
      const found = groupsOf(subject).find(({ group }) => group.name === name);
      if (!found) throw new Refusal(`There is no group "${name}".`);
      return found.dataset(choices);
    });
    const hasUnit = subject.reading.unit !== undefined;
    return fitBoth(samples, modelOf(choices), { fix: choices.fix, hasUnit, names: pair });
  });
}

const SUMMARIES = ["median", "mean", "sd"];

export const compareViews = {
  comparison: defineView(v.object({ names, of, cutoff: CutoffChoice }), (context, args): Compared => {
    const fits = fitsOf(context, args.names);
    const text = args.of ?? usualQuantity(fits[0]);
    refuseIfHeld(fits[0], text);
    const comparison = compareFits(fits, text, args.cutoff);
    const [a, b] = [comparison.a, comparison.b].map((estimate, i) => withOwnQuantile(fits[i].data, text, estimate));
    const unit = unitLabel(quantityUnit(fits[0], text), context.subject.reading.unit);
    return { names: args.names, label: fits[0].model.label, unit, comparison: { ...comparison, a, b } };
  }),

  /** What can be compared besides the user's own quantities, the usual one first. */
  comparable: defineView(v.object({ names }), (context, args) => {
    const [fitted] = fitsOf(context, args.names);
    // A proportion says all that there is to say.
    const summaries = SUMMARIES.includes(defaultQuantity(fitted.model)) ? SUMMARIES : [];
    return [
      usualQuantity(fitted),
      ...summaries.filter((text) => !isHeld(fitted, text)),
      ...fitted.free.map(({ name }) => name),
    ];
  }),

  comparedChecks: defineView(v.object({ names }), async (context, args) => {
    const [a, b] = fitsOf(context, args.names);
    return [await checksOf(a, context), await checksOf(b, context)];
  }),

  comparedData: defineView(v.object({ names }), (context, args) => distributionCurves(fitsOf(context, args.names))),

  /** A sample whose estimate is infinite has no curve. */
  comparedLikelihoods: defineView(v.object({ names, of: Name, lowestK: Probability }), (context, args) =>
    fitsOf(context, args.names).map((fitted) => unlessRefused(() => profileCurve(fitted, args.of, args.lowestK))),
  ),
};
