import type { VNode } from "preact";
import { misfitSentence } from "../../report/checks";
import { STATUS_TITLES, rivalsNote, tiesNote } from "../../report/sentences";
import { headlineOf } from "../../report/text";
import { leadSentence, leadSentences, warningsOf } from "../../report/verdict";
import type { Summary } from "../../worker/views/summary";
import { Notice } from "../controls/Notice";
import { Paragraph } from "../controls/Paragraph";
import { Steady } from "../controls/Steady";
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
  const standing = [
    tied.length > 0 && `${(answer.checks ? tiesNote : rivalsNote)(tied)}.`,
    view.problem && `The fit could not be checked. ${view.problem.message}`,
    answer.checks && misfitSentence(labels.label, answer.checks.check),
  ];
  return (
    <>
      <p class="sentence" aria-live="polite" aria-busy={view.busy}>
        {headline && <Steady or={leadSentences(...headline, answer)}>{leadSentence(...headline, answer)}</Steady>}
      </p>
      <Warnings
        sentences={warningsOf(answer, data.unit).map(({ sentence }) => sentence)}
        otherwise={standing.filter(Boolean).join(" ") || "Checking the fit…"}
      >
        {misfit && (
          <button class="link" title="See the fit and other models" onClick={() => showTab("Fit")}>
            See the fit
          </button>
        )}
      </Warnings>
      {fit.status !== "regular" && (
        <Notice tone="info" title={STATUS_TITLES[fit.status]}>
          <Paragraph>{fit.explanation}</Paragraph>
        </Notice>
      )}
      <Estimates answer={answer} />
    </>
  );
}
