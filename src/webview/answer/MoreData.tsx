import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatCount, formatExact, formatLevel, formatSignificant } from "../../report/number";
import { headlineOf } from "../../report/text";
import { NumberField } from "../controls/NumberField";
import { Paragraph } from "../controls/Paragraph";
import { useFit, useView } from "../hooks";
import { PrecisionOf } from "../topics/Precision";

/** How many runs without a failure would show a rate below a target. Where all so far were clean, they show `ceiling`. */
function CleanRuns({ ceiling }: { ceiling?: number }): VNode {
  const { data, summary } = useFit();
  const { level } = summary.fit;
  const [percent, setPercent] = useState(0.1);
  const { value: runs, problem } = useView("cleanRuns", { target: percent / 100, level });
  return (
    <section>
      <Paragraph class="sentence" role="status">
        {ceiling !== undefined && (
          <>
            With no failure in {formatCount(data.n)}, the failure rate is under{" "}
            <strong>{formatSignificant(100 * ceiling)}%</strong>.{" "}
          </>
        )}
        {runs !== undefined && (
          <>
            {ceiling === undefined ? "After a fix, it" : "It"} would take <strong>{formatCount(runs)}</strong> clean{" "}
            {runs === 1 ? "run" : "runs in a row"} to show a rate under {formatExact(percent)}% at {formatLevel(level)}{" "}
            confidence.
          </>
        )}
        {problem?.message}
      </Paragraph>
      <NumberField label="Target rate" unit="%" value={percent} above={0} below={100} onCommit={setPercent} />
    </section>
  );
}

/** What more data would buy for the headline estimate. Where every run was clean that is the question, so it is open. */
export function MoreData(): VNode | null {
  const { fit, labels } = useFit().summary;
  const [open, setOpen] = useState(false);
  const misfit = useView("checks", open ? {} : undefined).value?.check.misfit;
  const headline = headlineOf(fit);
  if (!headline) return null;
  const [name, estimate] = headline;
  const rate = fit.model === "bernoulli" ? fit.parameters.p : undefined;
  if (rate?.estimate === 0 || rate?.estimate === 1) return <CleanRuns ceiling={rate.interval[1] - rate.interval[0]} />;
  return (
    <details class="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>How much more data?</summary>
      {open && (
        <section>
          {misfit && <p>These figures rest on a model that does not fit. Choose a better one first.</p>}
          {rate && <CleanRuns />}
          <PrecisionOf key={name} name={name} estimate={estimate} unit={labels.units?.[name]} />
        </section>
      )}
    </details>
  );
}
