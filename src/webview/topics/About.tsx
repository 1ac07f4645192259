import type { FunctionComponent, VNode } from "preact";
import type { Estimate } from "../../engine/results";
import { estimatesOf } from "../../report/text";
import type { Problem } from "../../worker/protocol";
import { Paragraph } from "../controls/Paragraph";
import { Select } from "../controls/Select";
import { useFit, useSavedChoice } from "../hooks";

/** What a topic is about. */
export interface Subject {
  name: string;
  estimate: Estimate;
  unit?: string;
  /** The control that chooses it, if there is a choice. */
  picker?: VNode;
}

/** A topic about one parameter at a time, or with `"quantities"` about any estimate. Each starts it afresh. */
export function about(range: "parameters" | "quantities", Topic: FunctionComponent<Subject>): FunctionComponent {
  return () => {
    const { fit, labels } = useFit().summary;
    const estimates = new Map(range === "parameters" ? Object.entries(fit.parameters) : estimatesOf(fit));
    const names = [...estimates.keys()];
    const [name, setName] = useSavedChoice("about", names);
    const picker =
      names.length > 1 ? <Select label="About" options={names} value={name} onChange={setName} /> : undefined;
    return <Topic key={name} name={name} estimate={estimates.get(name)!} unit={labels.units?.[name]} picker={picker} />;
  };
}

/** Why a topic does not apply. */
export const Unavailable = ({ problem }: { problem: Problem }): VNode => (
  <Paragraph class="sentence" role="status">
    {problem.message}
  </Paragraph>
);
