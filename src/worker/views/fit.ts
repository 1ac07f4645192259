// The views of the Fit tab, and the checks that stand beside every estimate.
import * as v from "valibot";
import {
  type Fitted,
  type Kind,
  type Ranking,
  cleanRunsNeeded,
  distributionCurves,
  histogram,
  quantilePlot,
  rankModels,
} from "../../engine";
import { orRefusal, Refusal } from "../../refusal";
import { rankingRow } from "../../report/ranking";
import { checksOf } from "../checks";
import { Name, Probability } from "../choices";
import { NoArgs, type ViewContext, defineView } from "./define";

const asKind = new WeakMap<Ranking, Ranking>();

/** A probability is never ranked against a density, so each kind of model has a ranking of its own. */
function rankingOf({ subject, choices }: ViewContext, kind: Kind): Ranking {
  const judged = subject.ranking(choices);
  if (judged.kind === kind) return judged;
  if (!asKind.has(judged)) asKind.set(judged, rankModels(subject.dataset(choices), { kind }));
  return asKind.get(judged)!;
}

/** The chosen fit, then the one to overlay, if that is still in its ranking. */
function withRival(context: ViewContext, rival: string | undefined): Fitted[] {
  const fitted = context.subject.fitted(context.choices);
  if (rival === undefined) return [fitted];
  const ranked = rankingOf(context, fitted.model.kind).fits.map((row) => row.fitted);
  return [fitted, ...ranked.filter(({ model }) => model.id === rival)];
}

const WithRival = v.object({ rival: v.optional(Name) });

export const fitViews = {
  checks: defineView(NoArgs, (context) => checksOf(context.subject.fitted(context.choices), context)),

  /** Of the chosen model's kind. */
  ranking: defineView(NoArgs, (context) => {
    const { fits, excluded } = rankingOf(context, context.subject.fitted(context.choices).model.kind);
    return {
      rows: fits.map((row) => {
        const [label, ...figures] = rankingRow(row);
        return { id: row.fitted.model.id, label, figures, tied: row.tied, ineligible: row.ineligible };
      }),
      excluded: excluded.map(({ model, reason }) => ({ label: model.label, reason })),
    };
  }),

  /** The model to choose for treating the data as the other kind: none if that is the best fit. Or why they cannot be. */
  otherKind: defineView(NoArgs, (context): { kind: Kind; model?: string; reason?: string } => {
    const { subject, choices } = context;
    const kind = subject.fitted(choices).model.kind === "counts" ? "measurements" : "counts";
    const ranking = orRefusal(() => rankingOf(context, kind));
    if (ranking instanceof Refusal) return { kind, reason: ranking.message };
    return { kind, model: ranking === subject.ranking(choices) ? undefined : ranking.fits[0].fitted.model.id };
  }),

  histogram: defineView(WithRival, (context, { rival }) => {
    const [fitted, other] = withRival(context, rival);
    return { ...histogram(fitted), discrete: fitted.model.kind === "counts", rival: other && histogram(other).curve };
  }),

  quantiles: defineView(WithRival, (context, { rival }) => withRival(context, rival).map(quantilePlot)),

  distribution: defineView(WithRival, (context, { rival }) => distributionCurves(withRival(context, rival))),

  cleanRuns: defineView(v.object({ target: Probability, level: Probability }), (_context, { target, level }) =>
    cleanRunsNeeded(target, level),
  ),
};
