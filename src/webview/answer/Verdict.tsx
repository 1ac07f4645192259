import type { VNode } from "preact";
import { STATUS_TITLES, estimateSentence, tiesNote } from "../../report/sentences";
import { headlineOf } from "../../report/text";
import { Notice } from "../controls/Notice";
import { useFit } from "../hooks";

/** The answer in plain words, and anything that qualifies it. */
export function Verdict(): VNode {
  const { fit, labels, tied } = useFit().summary;
  const headline = headlineOf(fit);
  return (
    <>
      <p class="sentence" aria-live="polite">
        {headline && estimateSentence(...headline, labels.units?.[headline[0]])}{" "}
        {tied.length > 0 && <span class="muted">{tiesNote(tied)}.</span>}
      </p>
      {fit.status !== "regular" && (
        <Notice tone="info" title={STATUS_TITLES[fit.status]}>
          <p>{fit.explanation}</p>
        </Notice>
      )}
    </>
  );
}
