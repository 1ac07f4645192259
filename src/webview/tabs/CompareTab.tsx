import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  type Compared,
  comparisonAsText,
  comparisonRows,
  comparisonWarnings,
  conclusionOf,
  testSentence,
} from "../../report/comparison";
import { formatLevel } from "../../report/number";
import { readAs, readingNote } from "../../report/reading";
import { modelName } from "../../report/sentences";
import { answerCells } from "../answer/Estimates";
import { CompareCharts } from "../charts/CompareCharts";
import { Key } from "../charts/Key";
import { Paragraph } from "../controls/Paragraph";
import { Select } from "../controls/Select";
import { Steady } from "../controls/Steady";
import { Table } from "../controls/Table";
import { Warnings } from "../controls/Warnings";
import { useFit, useSavedChoice, useView } from "../hooks";

function Result({ compared }: { compared: Compared }): VNode {
  const { data, settled } = useFit();
  const { names, label, unit, comparison } = compared;
  const { a, difference } = comparison;
  const { value: checks, problem, busy } = useView("comparedChecks", { names });
  const warnings = comparisonWarnings(compared, checks, data.unit);
  const { lead, aside, doubted, possible } = conclusionOf(compared, checks);
  const standing = checks
    ? "Neither sample shows a misfit."
    : problem
      ? `The fits could not be checked. ${problem.message}`
      : "Checking the fits…";
  const how = readingNote(readAs({ ...data, group: undefined }, settled));
  const text = [problem && standing, comparisonAsText(compared, checks, data.unit), how].filter(Boolean).join("\n");
  const rows = comparisonRows(comparison, unit, names).map(([name, estimate, region]) =>
    answerCells({ name, estimate, region, note: "", secondary: doubted }),
  );
  return (
    <>
      <section aria-busy={busy}>
        <p class="sentence" role="status">
          <strong>
            <Steady or={possible}>{lead}</Steady>
          </strong>
        </p>
        <Warnings sentences={warnings} otherwise={standing} />
        <Table
          label="Comparison"
          columns={[comparison.quantity, `${formatLevel((difference ?? a).level)} likelihood interval`]}
          rows={rows}
        />
        {aside && (
          <p class="muted">
            <Steady or={possible}>{aside}</Steady>
          </p>
        )}
        <Paragraph class="muted">{testSentence(comparison)}</Paragraph>
        <Paragraph class="muted">
          {modelName(label)}, fitted to each.{" "}
          <button class="link" disabled={busy} onClick={() => navigator.clipboard.writeText(text)}>
            Copy comparison
          </button>
        </Paragraph>
      </section>
      <Key
        entries={[
          { label: names[0], stroke: "fit" },
          { label: names[1], stroke: "rival" },
        ]}
      />
      <CompareCharts key={comparison.quantity} compared={compared} />
    </>
  );
}

/** One group against another, for any quantity. */
export function CompareTab(): VNode {
  const { data, choices, cutoff } = useFit();
  const groups = data.groups!.map(({ name }) => name);
  const [a, setA] = useSavedChoice("baseline", groups);
  const others = groups.filter((name) => name !== a);
  const [b, setB] = useSavedChoice("compared", others);
  const names: [string, string] = [a, b];

  const asked = choices.quantities ?? [];
  const usual = useView("comparable", { names });
  const offered = [...new Set([...(usual.value ?? []), ...asked])];
  // A quantity that is asked for while the tab is open is the one to compare.
  const [pick, setPick] = useState<{ of?: string; count: number }>({ count: asked.length });
  if (asked.length !== pick.count)
    setPick({ of: asked.length > pick.count ? asked.at(-1) : pick.of, count: asked.length });
  const of = offered.find((text) => text === pick.of);
  const view = useView("comparison", usual.busy || usual.problem ? undefined : { names, of, cutoff }, { paced: true });
  const busy = usual.busy || view.busy;
  const problem = usual.problem ?? view.problem;

  return (
    <>
      <div class="row">
        <Select
          label="Compare"
          options={offered}
          value={of ?? offered[0]}
          onChange={(text) => setPick({ ...pick, of: text })}
        />
        <Select label="of" options={others} value={b} onChange={setB} />
        <Select label="against" options={groups} value={a} onChange={setA} />
      </div>
      <div class="compared" aria-busy={busy}>
        {problem && <Paragraph class="sentence">There is no comparison. {problem.message}</Paragraph>}
        {view.value && <Result key={view.value.names.join("\n")} compared={view.value} />}
      </div>
    </>
  );
}
