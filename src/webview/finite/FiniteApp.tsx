import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { FiniteState } from "../../extension/panel/messages";
import type { FiniteChoices } from "../../worker/choices";
import type { FiniteView } from "../../worker/views/finite";
import { Checkbox } from "../controls/Checkbox";
import { Notice } from "../controls/Notice";
import { Paragraph } from "../controls/Paragraph";
import { Table } from "../controls/Table";
import { send } from "../host";
import { FiniteAnswer } from "./FiniteAnswer";

function Model({ view }: { view: FiniteView }): VNode {
  const { outcomes, rows, analysis, impossible } = view;
  // Clicks may come faster than answers, so the page builds on what it last asked for.
  const [asked, setAsked] = useState<{ choices: FiniteChoices; after: FiniteView }>();
  const { observed, groups } = asked?.after === view ? asked.choices : view.choices;
  const [grouping, setGrouping] = useState(groups.length > 0);
  function choose(change: Partial<FiniteChoices>): void {
    const choices = { observed, groups, ...change };
    setAsked({ choices, after: view });
    send({ type: "chooseFinite", choices });
  }
  function setGroup(row: string, group: string): void {
    const others = groups.filter(([label]) => label !== row);
    choose({ groups: group ? [...others, [row, group]] : others });
  }
  const observeButton = (outcome: string): VNode => (
    <button
      class={observed.includes(outcome) ? undefined : "secondary"}
      aria-label={`Observe ${outcome}`}
      onClick={() => choose({ observed: [...observed, outcome] })}
    >
      {outcome}
    </button>
  );
  const groupBox = (label: string): VNode => (
    <input
      class="number"
      aria-label={`Group of ${label}`}
      maxLength={100}
      placeholder={label}
      defaultValue={groups.find(([row]) => row === label)?.[1]}
      onChange={(event) => setGroup(label, event.currentTarget.value.trim())}
    />
  );
  return (
    <>
      <section>
        <p class="muted sentence">
          Each row is a distribution. Click the outcome that you observed, and its column becomes the likelihood. Click
          more for independent observations.
        </p>
        <Table
          label="Probabilities"
          class="finite"
          columns={[...outcomes.map(observeButton), ...(grouping ? ["Group"] : [])]}
          rows={rows.map(({ label, cells }) => [label, ...cells, ...(grouping ? [groupBox(label)] : [])])}
          columnClass={(column) => (observed.includes(outcomes[column]) ? "seen" : undefined)}
        />
        <div class="row">
          {observed.length > 0 && <span>Observed</span>}
          {observed.map((outcome, index) => (
            <button
              class="chip"
              aria-label={`Remove ${outcome}`}
              onClick={() => choose({ observed: observed.toSpliced(index, 1) })}
            >
              {outcome} ×
            </button>
          ))}
          <Checkbox
            label="Group the rows"
            checked={grouping}
            onChange={(on) => (setGrouping(on), choose({ groups: [] }))}
          />
        </div>
      </section>
      {impossible && (
        <Notice tone="warning" title="No likelihood">
          <Paragraph>{impossible}</Paragraph>
        </Notice>
      )}
      {analysis && <FiniteAnswer analysis={analysis} grouped={view.choices.groups.length > 0} />}
    </>
  );
}

export function FiniteApp({ state: { label, value, problem } }: { state: FiniteState }): VNode {
  return (
    <>
      <header>
        <h1>
          <button class="link" title="Go to the table" onClick={() => send({ type: "reveal", what: "source" })}>
            {label}
          </button>
        </h1>
        <p class="muted">Finite model</p>
      </header>
      <main aria-busy="false">
        {problem && (
          <Notice tone="warning" title="This table cannot be used">
            <Paragraph>{problem.message}</Paragraph>
            {problem.offset !== undefined && (
              <div class="row">
                <button class="secondary" onClick={() => send({ type: "reveal", what: "problem" })}>
                  Go there
                </button>
              </div>
            )}
          </Notice>
        )}
        {value && <Model view={value} />}
      </main>
    </>
  );
}
