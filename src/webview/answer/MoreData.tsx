import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatCount, formatExact, formatLevel } from "../../report/number";
import { headlineOf } from "../../report/text";
import { NumberField } from "../controls/NumberField";
import { useFit, useView } from "../hooks";
import { PrecisionOf } from "../topics/Precision";

/** For success and failure data: how many runs without a failure would show that the rate is below a target. */
function CleanRuns({ allClean }: { allClean: boolean }): VNode {
  const { data, summary } = useFit();
  const { level } = summary.fit;
  const [percent, setPercent] = useState(0.1);
  const { value: runs, problem } = useView("cleanRuns", { target: percent / 100, level });
  return (
    <section>
      <p class="sentence" role="status">
        {runs !== undefined && (
          <>
            <strong>{formatCount(runs)}</strong> clean {runs === 1 ? "run" : "runs in a row"} would show a failure rate
            under {formatExact(percent)}% at {formatLevel(level)} confidence.{" "}
            {allClean ? `You have ${formatCount(data.n)}.` : "Count them afresh after a fix."}
          </>
        )}
        {problem?.message}
      </p>
      <NumberField label="Target rate" unit="%" value={percent} above={0} below={100} onCommit={setPercent} />
    </section>
  );
}

/** What more data would buy for the headline estimate. Where every run was clean that is the question, so it is open. */
export function MoreData(): VNode | null {
  const { fit, labels } = useFit().summary;
  const [open, setOpen] = useState(false);
  const headline = headlineOf(fit);
  if (!headline) return null;
  const [name, estimate] = headline;
  const rate = fit.model === "bernoulli" ? fit.parameters.p?.estimate : undefined;
  if (rate === 0 || rate === 1) return <CleanRuns allClean />;
  return (
    <details class="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>How much more data?</summary>
      {open && (
        <section>
          {rate !== undefined && <CleanRuns allClean={false} />}
          <PrecisionOf key={name} name={name} estimate={estimate} unit={labels.units?.[name]} />
        </section>
      )}
    </details>
  );
}
