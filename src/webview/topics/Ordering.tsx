import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Test } from "../../engine/theory";
import { depthFor } from "../../report/depth";
import { formatCutoff, formatExact, formatSignificant } from "../../report/number";
import { formatFromLog, roundWithin } from "../../report/theory";
import type { ViewValue } from "../../worker/views";
import { Chart } from "../charts/Chart";
import { likelihoodPlot } from "../charts/likelihoodPlot";
import { dots, rule } from "../charts/series";
import { NumberField } from "../controls/NumberField";
import { Paragraph } from "../controls/Paragraph";
import { Table } from "../controls/Table";
import { useFit, useView } from "../hooks";
import { type Subject, Unavailable, about } from "./About";

type Judged = ViewValue<"ordering">;

/** The calibrated p-value is one less a level, which has no digits below this. */
const SMALLEST_P = 1e-12;

function ratioSentence(value: number, { value: other, logRatio }: NonNullable<Judged["rival"]>): string {
  if (Number.isNaN(logRatio)) return "Neither value could have given these data.";
  const [better, worse] = (logRatio >= 0 ? [value, other] : [other, value]).map(formatExact);
  if (!Number.isFinite(logRatio)) return `${better} could have given these data, and ${worse} could not.`;
  return `The data are ${formatFromLog(Math.abs(logRatio))} times as probable under ${better} as under ${worse}.`;
}

function Verdict({ name, estimate, judged }: Subject & { judged: Judged }): VNode {
  const { value, logRelative, inRegion, rival, p, ratio, score, wald } = judged;
  const row = (title: string, test?: Test): [string, string, string] =>
    test ? [title, formatSignificant(test.statistic, 4), formatFromLog(test.logP)] : [title, "none", "none"];
  const calibrated = p < SMALLEST_P && logRelative > -Infinity ? `under ${SMALLEST_P}` : formatSignificant(p);
  const differs = !ratio || (p >= SMALLEST_P && calibrated !== formatFromLog(ratio.logP));
  return (
    <section>
      <Paragraph class="sentence" role="status">
        {name} = {formatExact(value)} has relative likelihood <strong>{formatFromLog(logRelative)}</strong>, so it is{" "}
        <strong>{inRegion ? "inside" : "outside"}</strong> the region ({formatCutoff(estimate)}).{" "}
        {rival && ratioSentence(value, rival)}
      </Paragraph>
      {wald && (
        <Table
          label="Tests"
          columns={["χ²", "p-value"]}
          rows={[row("Likelihood ratio", ratio), row("Score", score), row("Wald", wald)]}
        />
      )}
      <Paragraph class="muted sentence">
        {wald
          ? "The likelihood ratio measures the drop from the peak, the score the slope at the value, and Wald the distance in standard errors. They agree in large samples."
          : "The χ² tests need a smooth peak inside the parameter space, which this fit lacks."}
        {differs && ` Calibrated for this sample, as the region is, the likelihood ratio has p-value ${calibrated}.`}
      </Paragraph>
    </section>
  );
}

export const Ordering = about("quantities", (subject) => {
  const { name, estimate, unit, picker } = subject;
  const { cutoff } = useFit();
  const [picked, setPicked] = useState<number>();
  const [against, setAgainst] = useState<number>();
  const profile = useView("profile", { of: name, lowestK: depthFor(estimate.k) });
  const view = useView("ordering", picked === undefined ? undefined : { of: name, value: picked, against, cutoff }, {
    paced: true,
  });
  const judged = view.value;
  return (
    <>
      <div class="row">
        {picker}
        <NumberField
          label="Value"
          unit={unit}
          value={picked}
          onCommit={setPicked}
          onClear={() => setPicked(undefined)}
        />
        <NumberField
          label="Against"
          placeholder="optional"
          unit={unit}
          value={against}
          onCommit={setAgainst}
          onClear={() => setAgainst(undefined)}
        />
      </div>
      <div class="charts">
        <Chart
          view={profile}
          plot={(curve, theme) => {
            const plot = likelihoodPlot(curve, { name, unit, estimate }, theme);
            if (!judged) return plot;
            const rules = [judged.value, judged.rival?.value].flatMap((x) =>
              x === undefined ? [] : rule("x", x, theme),
            );
            const mark = dots("value", [{ x: judged.value, y: Math.exp(judged.logRelative) }], theme.text);
            return { ...plot, series: [mark, ...plot.series], annotations: [...plot.annotations!, ...rules] };
          }}
          onPick={(x, range) => setPicked(roundWithin(x, range))}
          caption="The likelihood puts the values in order: the higher, the better supported. Click or drag to pick one."
          description={`Likelihood ordering of ${name}.`}
        />
        <div aria-busy={view.busy}>
          {view.problem && <Unavailable problem={view.problem} />}
          {judged && <Verdict {...subject} judged={judged} />}
          {picked === undefined && (
            <Paragraph class="muted sentence">
              Type a value of {name}, or click the curve, to see how well the data support it.
            </Paragraph>
          )}
        </div>
      </div>
    </>
  );
});
