import { logit } from "../math/logs";
import { firstPassing } from "../math/roots";
import { chartFor } from "../optimize/chart";
import { maximize } from "../optimize/maximize";
import { holdAxis } from "../optimize/objective";
import type { Interval } from "../results";
import type { Fitted } from "./fitted";
import { requestedTarget } from "./quantities";

/** The values that a count's quantile takes over a region. It steps from q to q + 1 where P(X > q) = 1 − p, which is smooth. */
export function countQuantileRange(fitted: Fitted, p: number, drop: number): Interval {
  const estimate = fitted.distribution.quantile(p);
  const [down, up] = [-1, 1].map((side) => {
    let [place] = fitted.peaks.map(({ u }) => u);
    function reachesStep(q: number): boolean {
      if (q < 0 || q >= fitted.family.max) return false;
      const { measure } = requestedTarget(fitted, { kind: "survival", x: q }, "quantile");
      const { objective, axis, leave } = chartFor(fitted.objective, measure, place, { side });
      const { value, u } = maximize(objective, holdAxis(objective.axes, axis, -logit(p)), place, () => 1e-5);
      const inside = value >= fitted.logLikelihood - drop;
      if (inside) place = leave(u);
      return inside;
    }
    return firstPassing((steps) => !reachesStep(side > 0 ? estimate + steps : estimate - 1 - steps), 0);
  });
  return [estimate - down, estimate + up];
}
