import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { roundWithin } from "../../report/theory";
import type { ViewArgs } from "../../worker/views";
import { NumberField } from "../controls/NumberField";
import { Paragraph } from "../controls/Paragraph";
import { Select } from "../controls/Select";
import { useFit, useView } from "../hooks";
import { type Subject, Unavailable, about } from "./About";
import { Findings } from "./Findings";

/** Larger samples take long to repeat, and by then the theory holds. */
const LARGEST_DEFAULT = 1000;
const REPEATS = ["200", "1000", "5000", "20000"] as const;

type Plan = Pick<ViewArgs<"repetition">, "setup" | "repeats">;

/** Unmounting it cancels the simulation. */
function Run({ plan, onCancel, ...subject }: Subject & { plan: Plan; onCancel(): void }): VNode {
  const { cutoff } = useFit();
  const [wanted, setWanted] = useState(95);
  const view = useView("repetition", { ...plan, cutoff, wanted: wanted / 100 }, { selfManaged: true });
  if (view.problem) return <Unavailable problem={view.problem} />;
  if (view.value)
    return (
      <Findings {...subject} view={view} findings={view.value} setup={plan.setup} wanted={wanted} onWant={setWanted} />
    );
  return (
    <div class="row running" aria-busy="true">
      <progress aria-label="Simulating" value={view.fraction ?? 0} />
      <button class="secondary" onClick={onCancel}>
        Cancel
      </button>
    </div>
  );
}

export const Repetition = about("parameters", (subject) => {
  const { name, estimate, picker } = subject;
  const { data, summary } = useFit();
  const [truth, setTruth] = useState(() => {
    const width = Math.min(estimate.interval[1] - estimate.interval[0], Math.abs(estimate.estimate) || 1);
    return Number.isFinite(estimate.estimate) ? roundWithin(estimate.estimate, [0, width]) : undefined;
  });
  const [size, setSize] = useState(Math.min(LARGEST_DEFAULT, Math.max(1, Math.round(data.n))));
  const [repeats, setRepeats] = useState<(typeof REPEATS)[number]>("1000");
  const [seed, setSeed] = useState(1);
  const [started, setStarted] = useState(false);
  const plan = truth === undefined ? undefined : { setup: { name, truth, size, seed }, repeats: Number(repeats) };
  const others = Object.keys(summary.fit.parameters).length > 1 ? ", with the other parameters at their estimates" : "";
  return (
    <>
      <div class="row">
        {picker}
        <NumberField label={`True ${name}`} value={truth} onCommit={setTruth} />
        <NumberField label="Sample size" value={size} above={0} onCommit={setSize} />
        <Select label="Repeats" options={REPEATS} value={repeats} onChange={setRepeats} />
        <NumberField label="Seed" value={seed} onCommit={(typed) => setSeed(Math.round(typed))} />
        {!started && (
          <button disabled={!plan} onClick={() => setStarted(true)}>
            Run
          </button>
        )}
      </div>
      {started && plan ? (
        <Run key={JSON.stringify(plan)} {...subject} plan={plan} onCancel={() => setStarted(false)} />
      ) : (
        <Paragraph class="muted sentence">
          Suppose that this is the true {name}
          {others}. Draw many samples from that model, fit each, and see how the estimates scatter and how often the
          intervals hold the truth.
          {data.censored > 0 && " The samples are censored as yours was."}
          {!plan && ` The estimate is infinite, so type a true ${name} first.`}
        </Paragraph>
      )}
    </>
  );
});
