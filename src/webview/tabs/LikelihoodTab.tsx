import type { VNode } from "preact";
import { estimatesOf } from "../../report/text";
import { JointChart } from "../charts/JointChart";
import { ProfileChart } from "../charts/ProfileChart";
import { useFit } from "../hooks";

export function LikelihoodTab(): VNode {
  const { fit } = useFit().summary;
  const estimates = estimatesOf(fit);
  const free = Object.keys(fit.parameters).length;
  if (free === 0) return <p class="muted">Every parameter is held, so there is no likelihood to draw.</p>;
  const profiles = estimates.map(([name, estimate]) => <ProfileChart key={name} name={name} estimate={estimate} />);
  return (
    <div class="charts">
      {profiles.slice(0, free)}
      {free > 1 && <JointChart />}
      {profiles.slice(free)}
    </div>
  );
}
