import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Estimate } from "../../engine/results";
import { formatCount, formatExact, formatLevel, formatSignificant } from "../../report/number";
import { headlineOf } from "../../report/text";
import { NumberField } from "../controls/NumberField";
import { Paragraph } from "../controls/Paragraph";
import { useFit, useView } from "../hooks";
import { PrecisionOf } from "../topics/Precision";

/** How long a run without the rarer outcome would show its rate to be below a target. */
function CleanRuns({ rate: { estimate, interval } }: { rate: Estimate }): VNode {
  const rare = estimate > 0.5 ? 0 : 1;
  const isClean = estimate === 1 - rare;
  const { data, summary } = useFit();
  const { level } = summary.fit;
  const [percent, setPercent] = useState(0.1);
  const { value: runs, problem } = useView("cleanRuns", { target: percent / 100, level });
  return (
    <section>
      <Paragraph class="sentence" role="status">
        {isClean && (
          <>
            With no {rare}s in {formatCount(data.n)}, the rate of {rare}s is under{" "}
            <strong>{formatSignificant(100 * (interval[1] - interval[0]))}%</strong>.{" "}
          </>
        )}
        {runs !== undefined && (
          <>
            {isClean ? "It" : "After a fix, it"} would take <strong>{formatCount(runs)}</strong>{" "}
            {runs === 1 ? "run" : "runs in a row"} without a {rare} to show a rate under {formatExact(percent)}% at{" "}
            {formatLevel(level)} confidence.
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
  if (rate?.estimate === 0 || rate?.estimate === 1) return <CleanRuns rate={rate} />;
  return (
    <details class="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>How much more data?</summary>
      {open && (
        <section>
          {misfit && <p>These figures rest on a model that does not fit. Choose a better one first.</p>}
          {rate && <CleanRuns rate={rate} />}
          <PrecisionOf key={name} name={name} estimate={estimate} unit={labels.units?.[name]} />
        </section>
      )}
    </details>
  );
}
