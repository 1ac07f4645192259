import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatCount, formatLevel, formatSignificant, withUnit } from "../../report/number";
import { formatPercent, formatUpTo } from "../../report/theory";
import type { ViewValue } from "../../worker/views";
import { Chart } from "../charts/Chart";
import { dots, line } from "../charts/series";
import { NumberField } from "../controls/NumberField";
import { Paragraph } from "../controls/Paragraph";
import { Select } from "../controls/Select";
import { Table } from "../controls/Table";
import { useFit, useView } from "../hooks";
import { type Subject, Unavailable, about } from "./About";

const MEASURES = ["% of the estimate", "its own unit"] as const;

function Projection({ name, unit, projection }: Subject & { projection: ViewValue<"precision"> }): VNode {
  const { margin, needed, level, power, multiples } = projection;
  const { n, censored } = useFit().data;
  const wanted =
    "relative" in margin
      ? `${formatUpTo(100 * margin.relative, 12)}%`
      : withUnit(formatUpTo(margin.absolute, 12), unit);
  const count = Number.isFinite(needed.n) ? formatCount(needed.n) : "over 9e15";
  return (
    <section>
      <Paragraph class="sentence" role="status">
        To know {name} within ±{wanted} at {formatLevel(level)} takes about <strong>{count}</strong>{" "}
        {needed.n === 1 ? "observation" : "observations"}. You have {formatCount(n)}.
      </Paragraph>
      <Table
        label="Precision"
        columns={["Margin", "Of the estimate"]}
        rows={multiples.map((size) => [
          `n = ${formatCount(size.n)}`,
          `±${withUnit(formatSignificant(size.halfWidth), unit)}`,
          Number.isFinite(size.share) ? `±${formatPercent(size.share)}` : "",
        ])}
      />
      <Paragraph class="muted sentence">
        {power === 1
          ? "An end of the support is pinned by the most extreme value, so ten times the data is ten times as precise."
          : "Information adds up, so ten times the data makes the standard error √10 ≈ 3.16 times smaller."}{" "}
        This supposes that the estimates{censored > 0 && " and the share of censored values"} stay as they are.
      </Paragraph>
    </section>
  );
}

export function PrecisionOf(subject: Subject): VNode {
  const { name, unit, picker } = subject;
  const { cutoff } = useFit();
  const [size, setSize] = useState(5);
  const [measure, setMeasure] = useState<(typeof MEASURES)[number]>(MEASURES[0]);
  const margin = measure === MEASURES[0] ? { relative: size / 100 } : { absolute: size };
  const view = useView("precision", { of: name, margin, cutoff }, { paced: true });
  return (
    <>
      <div class="row">
        {picker}
        <NumberField label="Within ±" value={size} above={0} onCommit={setSize} />
        <Select label="in" options={MEASURES} value={measure} onChange={setMeasure} />
      </div>
      {view.problem ? (
        <Unavailable problem={view.problem} />
      ) : (
        <div class="charts">
          <Chart
            view={view}
            plot={({ curve, needed, multiples: [now] }, theme) => ({
              x: { title: "observations", log: true, min: curve.x[0], max: curve.x.at(-1) },
              y: { title: `margin of ${name}`, unit, log: true, min: curve.y.at(-1), max: curve.y[0] },
              series: [
                dots("now", [{ x: now.n, y: now.halfWidth }], theme.fit),
                dots("needed", [{ x: needed.n, y: needed.halfWidth }], theme.region, 6),
                line("margin", curve, theme.fit),
              ],
            })}
            caption="Half the width of the interval. The small dot is your sample, and the large dot the one that you need."
            description={`Margin of ${name} against the number of observations.`}
          />
          <div>{view.value && <Projection {...subject} projection={view.value} />}</div>
        </div>
      )}
    </>
  );
}

export const Precision = about("quantities", PrecisionOf);
