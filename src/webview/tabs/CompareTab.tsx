import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  comparisonAsText,
  comparisonRows,
  comparisonSentence,
  modelFreeComparison,
  testSentence,
} from "../../report/comparison";
import { formatLevel } from "../../report/number";
import { dataLead, warningsOf } from "../../report/verdict";
import type { Compared } from "../../worker/views/compare";
import { answerCells } from "../answer/Estimates";
import { CompareCharts } from "../charts/CompareCharts";
import { Key } from "../charts/Key";
import { Select } from "../controls/Select";
import { Table } from "../controls/Table";
import { Warnings } from "../controls/Warnings";
import { useFit, useSavedChoice, useView } from "../hooks";

function Result({ compared }: { compared: Compared }): VNode {
  const { data } = useFit();
  const { names, label, unit, comparison } = compared;
  const { a, b, difference } = comparison;
  const { value: checks, busy } = useView("comparedChecks", { names });
  const warnings = names.flatMap((name, side) =>
    warningsOf(label, checks?.[side], data.unit).map(({ sentence }) => `${name}: ${sentence}`),
  );
  const doubted = [a, b].some((estimate, side) => dataLead(estimate, checks?.[side]));
  const own = modelFreeComparison(comparison, unit, names);
  const sentence = comparisonSentence(comparison, unit, names);
  const text = [...warnings, own, comparisonAsText(comparison, unit, names)].filter(Boolean).join("\n");
  const rows = comparisonRows(comparison, unit, names).map(([name, estimate, region]) =>
    answerCells({ name, estimate, region, note: "", secondary: doubted }),
  );
  return (
    <>
      <section aria-busy={busy}>
        <p class="sentence" role="status">
          <strong>{doubted ? own : sentence}</strong>
        </p>
        <Warnings sentences={warnings} />
        {doubted && (
          <p class="sentence muted">
            If the {label} model were right: {sentence}
          </p>
        )}
        <Table
          label="Comparison"
          columns={[comparison.quantity, `${formatLevel((difference ?? a).level)} likelihood interval`]}
          rows={rows}
        />
        {own && !doubted && <p class="muted">{own}</p>}
        <p class="muted">{testSentence(comparison)}</p>
        <p class="muted">
          {label} model, fitted to each.{" "}
          <button class="link" disabled={busy} onClick={() => navigator.clipboard.writeText(text)}>
            Copy comparison
          </button>
        </p>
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
  const view = useView("comparison", usual.busy ? undefined : { names, of, cutoff }, { paced: true });
  const busy = usual.busy || view.busy;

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
        {busy && <progress aria-label="Comparing" />}
        {view.problem && <p class="sentence">{view.problem.message}</p>}
        {view.value && <Result key={view.value.names.join("\n")} compared={view.value} />}
      </div>
    </>
  );
}
