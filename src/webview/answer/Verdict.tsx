import type { VNode } from "preact";
import { STATUS_TITLES, tiesNote } from "../../report/sentences";
import { headlineOf } from "../../report/text";
import { leadSentence, warningsOf } from "../../report/verdict";
import type { Summary } from "../../worker/views/summary";
import { Notice } from "../controls/Notice";
import { Warnings } from "../controls/Warnings";
import { useFit, useView } from "../hooks";
import { showTab } from "../tabs/showTab";
import { Estimates } from "./Estimates";

/** The answer in plain words and in figures, and anything that qualifies it. The checks follow when they end. */
export function Verdict(): VNode {
  const { data, summary } = useFit();
  const { fit, labels, tied } = summary;
  const view = useView("checks", summary.checks ? undefined : {});
  const answer: Summary = { ...summary, checks: summary.checks ?? view.value };
  const misfit = answer.checks?.check.misfit;
  const headline = headlineOf(fit);
  return (
    <>
      <p class="sentence" aria-live="polite" aria-busy={view.busy}>
        {headline && leadSentence(...headline, answer)}{" "}
        {tied.length > 0 && !misfit && <span class="muted">{tiesNote(tied)}.</span>}
        {view.problem && <span class="muted"> The fit could not be checked. {view.problem.message}</span>}
      </p>
      <Warnings sentences={warningsOf(labels.label, answer.checks, data.unit).map(({ sentence }) => sentence)}>
        {misfit && (
          <button class="link" onClick={() => showTab("Fit")}>
            See the fit and other models
          </button>
        )}
      </Warnings>
      {fit.status !== "regular" && (
        <Notice tone="info" title={STATUS_TITLES[fit.status]}>
          <p>{fit.explanation}</p>
        </Notice>
      )}
      <Estimates answer={answer} />
    </>
  );
}
