import type { VNode } from "preact";
import { placeText } from "../../report/sentences";
import type { Problem } from "../../worker/protocol";
import type { ModelInfo } from "../../worker/views/data";
import { Notice } from "../controls/Notice";
import { Paragraph } from "../controls/Paragraph";
import { send } from "../host";

interface Props {
  problem: Problem;
  /** Absent if the data could not be read. */
  models?: ModelInfo[];
  canReveal: boolean;
}

function titleOf({ problem, models }: Props): string {
  if (problem.choices) return "How should this be read?";
  if (problem.cancelled) return "Stopped";
  return models ? "No fit" : "Nothing was read";
}

/** Why there is no answer, and the clicks that lead to one. */
export function ProblemNotice(props: Props): VNode {
  const { message, place, offset, choices, suggestion } = props.problem;
  const suggested = props.models?.find(({ id }) => id === suggestion);
  return (
    <Notice tone="warning" title={titleOf(props)}>
      <Paragraph>{message}</Paragraph>
      {choices?.map(({ label, detail }, choice) => (
        <div class="row">
          <button class="secondary" onClick={() => send({ type: "settle", choice })}>
            {label}
          </button>
          <span class="muted">{detail}</span>
        </div>
      ))}
      <div class="row">
        {suggested && (
          <button onClick={() => send({ type: "chooseModel", model: suggested.id })}>Use {suggested.label}</button>
        )}
        {(place || offset !== undefined) && props.canReveal && (
          <button class="link" onClick={() => send({ type: "reveal", what: "problem" })}>
            {place ? `Go to ${placeText(place)}` : "Go there"}
          </button>
        )}
      </div>
    </Notice>
  );
}
