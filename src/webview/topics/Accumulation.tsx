import { useEffect, useState } from "preact/hooks";
import type { Stage } from "../../engine/theory";
import { formatCount, formatEstimate, formatLevel } from "../../report/number";
import { type Axis, spanning } from "../charts/axis";
import { Chart, type Plot } from "../charts/Chart";
import { likelihoodPlot } from "../charts/likelihoodPlot";
import { dots, line } from "../charts/series";
import { type Theme, faded } from "../charts/theme";
import { Checkbox } from "../controls/Checkbox";
import { Paragraph } from "../controls/Paragraph";
import { useFit, useView } from "../hooks";
import { Unavailable, about } from "./About";

const STEP_MS = 700;

type Fitted = Exclude<Stage, { problem: string }>;
const withEstimates = (stages: Stage[]): Fitted[] => stages.filter((stage) => stage.problem === undefined);

/** One axis for every stage: wide enough for an early, bounded likelihood, and for the last. */
function commonAxis(stages: Stage[]): Partial<Axis> {
  const fitted = withEstimates(stages);
  const first = Math.min(20, Math.max(3, stages.at(-1)!.n / 5));
  const shown = fitted.filter(({ n, estimate }) => n >= first && estimate.interval.every(Number.isFinite));
  const ends = (shown.length > 0 ? shown : fitted).flatMap(({ curve }) => [curve.x[0], curve.x.at(-1)!]);
  if (ends.length === 0) return {};
  const axis = spanning([Math.min(...ends), Math.max(...ends)]);
  // Decades that only the first few curves reach are not worth a log scale.
  const last = fitted.at(-1)!.curve.x;
  return { ...axis, log: axis.log && last.at(-1)! - last[0] < axis.max! / 5 };
}

export const Accumulation = about("quantities", ({ name, unit, picker }) => {
  const { cutoff } = useFit();
  const [shuffled, setShuffled] = useState(false);
  const [step, setStep] = useState(Infinity);
  const [playing, setPlaying] = useState(false);
  const view = useView("accumulation", { of: name, shuffled, cutoff });
  const { stages = [], unordered } = view.value ?? {};
  const index = Math.min(step, stages.length - 1);
  const stage: Stage | undefined = stages[index];
  const sofar = withEstimates(stages.slice(0, index + 1));

  useEffect(() => {
    if (!playing) return;
    if (index === stages.length - 1) return setPlaying(false);
    const timer = setTimeout(() => setStep(index + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, index]);

  function curves(_: unknown, theme: Theme): Plot {
    const x = { title: name, unit, ...commonAxis(stages) };
    const earlier = sofar
      .filter((other) => other !== stage)
      .map(({ curve }) => ({
        ...line("earlier", { x: curve.x, y: curve.logRelative.map(Math.exp) }, faded(theme.fit, 0.35)),
        borderWidth: 1,
      }));
    if (!stage?.curve) return { x, y: { title: "relative likelihood", min: 0, max: 1.05 }, series: earlier };
    const plot = likelihoodPlot(stage.curve, { name, unit, estimate: stage.estimate }, theme);
    return { ...plot, x, series: [...plot.series, ...earlier] };
  }

  function intervals(_: unknown, theme: Theme): Plot {
    const axis = commonAxis(stages);
    const inView = (y: number): number => Math.min(axis.max!, Math.max(axis.min!, y));
    const peaks = sofar.map(({ n, estimate }) => ({ x: n, y: estimate.estimate })).filter(({ y }) => y === inView(y));
    const bars = sofar.flatMap(({ n, estimate }) =>
      estimate.region.map((ends) => ends.map((y) => ({ x: n, y: inView(y) }))),
    );
    return {
      x: { title: "observations", log: true, min: 0.8, max: 1.25 * stages.at(-1)!.n },
      y: { title: name, unit, ...axis },
      series: [
        dots("estimate", peaks, theme.fit, 3),
        ...bars.map((data) => ({ label: "interval", data, borderColor: theme.region, borderWidth: 3 })),
      ],
    };
  }

  function play(): void {
    if (index === stages.length - 1) setStep(0);
    setPlaying(!playing);
  }

  if (view.problem)
    return (
      <>
        <div class="row">{picker}</div>
        <Unavailable problem={view.problem} />
      </>
    );
  const text = stage?.estimate && formatEstimate(stage.estimate, { unit });
  const after = stage && `After ${formatCount(stage.n)} ${stage.n === 1 ? "observation" : "observations"}`;
  return (
    <>
      <div class="row">
        {picker}
        <button class="secondary" disabled={stages.length < 2} onClick={play}>
          {playing ? "Pause" : "Play"}
        </button>
        <input
          type="range"
          aria-label="Observations so far"
          aria-valuetext={after}
          min={0}
          max={stages.length - 1}
          value={index}
          onInput={(event) => (setPlaying(false), setStep(event.currentTarget.valueAsNumber))}
        />
        {!unordered && <Checkbox label="Shuffle" checked={shuffled} onChange={setShuffled} />}
      </div>
      <div class="charts">
        <Chart
          view={view}
          plot={curves}
          caption="Each observation multiplies the likelihood, and the curve sharpens. Earlier curves are faint."
          description={`Accumulating likelihood of ${name}.`}
        />
        <Chart
          view={view}
          plot={intervals}
          caption="The estimate settles as its interval narrows."
          description={`Intervals for ${name} as the data accumulate.`}
        />
      </div>
      {stage && (
        <Paragraph class="sentence" role="status">
          {text ? (
            <>
              {after}, {name} is <strong>{text.estimate}</strong>, with a {formatLevel(stage.estimate!.level)} interval
              of {text.region}.
            </>
          ) : (
            `${after} there is no estimate yet. ${stage.problem}`
          )}
          {unordered &&
            " The data are sorted or tallied, which hides the order in which they came, so they are shuffled."}
        </Paragraph>
      )}
    </>
  );
});
