import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatCount, formatEstimate, formatExact } from "../../report/number";
import { formatFromLog, formatUpTo } from "../../report/theory";
import type { ViewValue } from "../../worker/views";
import { Chart } from "../charts/Chart";
import { dashed, line } from "../charts/series";
import { NumberField } from "../controls/NumberField";
import { Paragraph } from "../controls/Paragraph";
import { Table, Wrapping } from "../controls/Table";
import { useFit, useView } from "../hooks";
import { type Subject, Unavailable, about } from "./About";

/** Counts of sequences are exact up to about e to this. */
const WHOLE = 25;

/** In 0/1 data the 1s are often what failed, so there the outcomes go by their values. */
const AS_VALUES = { successes: "1s", failures: "0s" };

function Designs({
  name,
  estimate,
  rules,
  outcomes,
}: Subject & { rules: ViewValue<"stopping">; outcomes: string }): VNode {
  const { trials, successes, stopAt, side, tested, fixedTrials, stopped, ratio } = rules;
  const both = [fixedTrials, stopped];
  const region = <Wrapping text={formatEstimate(estimate).region} />;
  const ways = (log: number): string => (log < WHOLE ? formatCount(Math.round(Math.exp(log))) : formatFromLog(log));
  return (
    <section>
      <Paragraph class="sentence">
        {formatCount(successes)} in {formatCount(trials)} could come from planning {formatCount(trials)} trials, or from
        going on until the number of {outcomes} reached {formatCount(stopAt.count)}.
      </Paragraph>
      <Table
        label="Stopping rules"
        columns={["Fixed trials", `Fixed ${outcomes}`]}
        rows={[
          ["Sequences", ...both.map(({ logWays }) => ways(logWays))],
          ["Region", region, region],
          ["p-value", ...both.map(({ logP }) => formatFromLog(logP))],
        ]}
      />
      <Paragraph class="muted sentence">
        The likelihoods are in the constant ratio <strong>{formatUpTo(ratio, 4)}</strong>, so every region is the same:
        by the likelihood principle, so is the evidence. The one-sided p-values, for {name} {side} {formatExact(tested)}
        , also count results that were never seen, and those depend on the rule.
        {fixedTrials.logP === stopped.logP && " With only one kind of outcome, the two happen to agree."}
      </Paragraph>
    </section>
  );
}

export const Stopping = about("parameters", (subject) => {
  const { fit } = useFit().summary;
  const [tested, setTested] = useState(0.5);
  const view = useView("stopping", { tested });
  if (view.problem) return <Unavailable problem={view.problem} />;
  if (!view.value) return <section aria-busy="true" />;
  const { outcome } = view.value.stopAt;
  const outcomes = fit.model === "bernoulli" ? AS_VALUES[outcome] : outcome;
  return (
    <>
      <div class="row">
        <NumberField label={`Test ${subject.name} =`} value={tested} above={0} below={1} onCommit={setTested} />
      </div>
      <div class="charts">
        <Chart
          view={view}
          plot={({ fixedTrials: { likelihood }, stopped }, theme) => ({
            x: { title: subject.name, min: likelihood.x[0], max: likelihood.x.at(-1) },
            y: { title: "likelihood", min: 0 },
            series: [dashed("stopped", stopped.likelihood, theme), line("fixed", likelihood, theme.fit)],
          })}
          caption={`Solid: a fixed number of trials. Dashed: a fixed number of ${outcomes}. One shape at two heights.`}
          description="Likelihoods under two stopping rules."
        />
        <Designs {...subject} rules={view.value} outcomes={outcomes} />
      </div>
    </>
  );
});
