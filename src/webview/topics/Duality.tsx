import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Interval } from "../../engine/results";
import { formatExact, withUnit } from "../../report/number";
import { formatFromLog, roundWithin } from "../../report/theory";
import type { ViewValue } from "../../worker/views";
import { Chart, type Plot } from "../charts/Chart";
import { dots, filled, line, rule, stems } from "../charts/series";
import type { Theme } from "../charts/theme";
import { NumberField } from "../controls/NumberField";
import { Paragraph } from "../controls/Paragraph";
import { Select } from "../controls/Select";
import { useFit, useView } from "../hooks";
import { type Subject, Unavailable, about } from "./About";

const EVIDENCE = ["One value", "The whole sample"] as const;
const STEPS = 200;
/** A likelihood whose log is further from 0 is drawn relative to its peak. */
const DRAWABLE = 300;

function Readings({ name, unit, observation, discrete }: Subject & { observation?: number; discrete: boolean }): VNode {
  const { data, summary } = useFit();
  const slice = useView("slice", { of: name, observation });
  const [moved, setMoved] = useState<number>();
  const places = slice.value?.relative.x ?? [0, 1];
  const [min, max] = [places[0], places[places.length - 1]];
  const range: Interval = [min, max];
  const inRange = (x: number): number => Math.min(max, Math.max(min, roundWithin(x, range)));
  const value = moved ?? (slice.value && inRange(slice.value.start));
  const member = useView("member", value === undefined ? undefined : { of: name, observation, value }, { paced: true });
  if (slice.problem) return <Unavailable problem={slice.problem} />;
  const height = discrete ? "probability" : "density";

  function densityPlot({ density, logLikelihood, mostDense }: ViewValue<"member">, theme: Theme): Plot {
    const [low, high] = slice.value!.values;
    const room = discrete ? 0.5 : 0;
    const seen = observation === undefined ? [] : [{ x: observation, y: Math.exp(logLikelihood) }];
    const shape = discrete
      ? stems("density", density, theme.fit)
      : filled(line("density", density, theme.fit), theme.fit);
    return {
      x: { title: data.name ?? "x", unit: data.unit, min: low - room, max: high + room, whole: discrete },
      y: { title: height, min: 0, max: Math.min(discrete ? 1.15 : Infinity, 1.8 * mostDense) },
      series: [dots("shared", seen, theme.text, 5), shape],
      annotations: seen.map(({ x }) => rule("x", x, theme, `x = ${formatExact(x)}`)),
    };
  }

  function likelihoodPlot({ relative, logPeak }: ViewValue<"slice">, theme: Theme): Plot {
    const peak = Math.abs(logPeak) < DRAWABLE ? Math.exp(logPeak) : undefined;
    const curve = { x: relative.x, y: relative.y.map((y) => y * (peak ?? 1)) };
    const here = member.value ? [{ x: member.value.value, y: member.value.relative * (peak ?? 1) }] : [];
    return {
      x: { title: name, unit, min, max },
      y: { title: peak ? "likelihood" : "relative likelihood", min: 0, max: 1.1 * (peak ?? 1) },
      series: [dots("shared", here, theme.text, 5), filled(line("likelihood", curve, theme.region), theme.region)],
      annotations: here.map(({ x }) => rule("x", x, theme)),
    };
  }

  const logArea = slice.value?.logArea ?? NaN;
  const others = Object.keys(summary.fit.parameters).length > 1 ? " The other parameters stay at their estimates." : "";
  return (
    <>
      <div class="charts">
        <Chart
          view={{ ...member, busy: !member.value && !member.problem }}
          plot={densityPlot}
          caption={`Probability: ${name} is fixed and x varies. ${discrete ? "The heights sum to 1." : "The area is always 1."}`}
          description={`Distribution of x at ${name} = ${value}.`}
        />
        <Chart
          view={slice}
          plot={likelihoodPlot}
          onPick={(x) => setMoved(inRange(x))}
          caption={`Likelihood: the data are fixed and ${name} varies. Drag to move it.`}
          description={`Likelihood over ${name}.`}
        />
      </div>
      {value !== undefined && (
        <div class="row">
          <label for="moved">{name}</label>
          <input
            id="moved"
            type="range"
            min={0}
            max={STEPS}
            aria-valuetext={formatExact(value)}
            value={(STEPS * (value - min)) / (max - min)}
            onInput={(event) => setMoved(inRange(min + ((max - min) * event.currentTarget.valueAsNumber) / STEPS))}
          />
        </div>
      )}
      {member.value && (
        <Paragraph class="sentence" role="status">
          At {name} = {withUnit(formatExact(member.value.value), unit)},{" "}
          {observation === undefined
            ? "the likelihood of the whole sample"
            : `the ${height} of x = ${formatExact(observation)}`}{" "}
          is <strong>{formatFromLog(member.value.logLikelihood)}</strong>
          {observation === undefined
            ? ": a product with one factor for each value."
            : ". That one number is the dot in both charts."}{" "}
          The area under the likelihood is <strong>{logArea === Infinity ? "infinite" : formatFromLog(logArea)}</strong>
          . Unlike the area under a distribution, it need not be 1.
          {others}
        </Paragraph>
      )}
    </>
  );
}

export const Duality = about("parameters", (subject) => {
  const { value: start, problem, busy } = useView("observation", {});
  const [evidence, setEvidence] = useState<(typeof EVIDENCE)[number]>(EVIDENCE[0]);
  const [typed, setTyped] = useState<number>();
  const observation = evidence === "One value" ? (typed ?? start?.typical) : undefined;
  return (
    <>
      <div class="row" aria-busy={busy}>
        {subject.picker}
        <Select label="Given" options={EVIDENCE} value={evidence} onChange={setEvidence} />
        {observation !== undefined && <NumberField label="x" value={observation} onCommit={setTyped} />}
      </div>
      {problem && <Unavailable problem={problem} />}
      {start && <Readings key={String(observation)} {...subject} observation={observation} discrete={start.discrete} />}
    </>
  );
});
