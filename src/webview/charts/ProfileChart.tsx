import type { VNode } from "preact";
import type { ProfileCurve } from "../../engine";
import type { Estimate } from "../../engine/results";
import type { Wald } from "../../engine/theory";
import { depthFor } from "../../report/depth";
import { formatEstimate, formatK, formatLevel, formatSignificant } from "../../report/number";
import { formatInterval } from "../../report/theory";
import { useFit, useView } from "../hooks";
import { useDraggedK } from "../sliding";
import { spanning } from "./axis";
import { Chart } from "./Chart";
import { drawnAbove } from "./crossings";
import { likelihoodPlot } from "./likelihoodPlot";
import { dashed, dots, line, rule } from "./series";

interface Props {
  name: string;
  estimate: Estimate;
  /** Overlays the quadratic approximation. */
  quadratic: boolean;
}

/** The approximation if it is wanted, and what to add to the caption. */
function useWald({ name, estimate, quadratic }: Props): [Wald | undefined, string] {
  const { k } = estimate;
  const { value, busy } = useView("wald", quadratic ? { of: name, k, lowestK: depthFor(k) } : undefined, {
    paced: true,
  });
  if (!value) return [undefined, quadratic && !busy ? " With no standard error, it has no quadratic." : ""];
  const reach = `± ${formatSignificant(value.z)} standard errors`;
  return [value, ` Dashed: the quadratic, which gives ${formatInterval(estimate, value.interval)} (${reach}).`];
}

/** The relative likelihood of one parameter or quantity, or its log, with its region shaded. */
export function ProfileChart(props: Props & { log: boolean }): VNode {
  const { name, estimate, log } = props;
  const { fit, labels } = useFit().summary;
  const unit = labels.units?.[name];
  const view = useView("profile", { of: name, lowestK: depthFor(estimate.k) });
  const [wald, note] = useWald(props);
  const [k = estimate.k] = useDraggedK();
  const drawn = (curve: ProfileCurve): Estimate =>
    k === estimate.k ? estimate : { ...estimate, k, region: drawnAbove(curve, k) };
  const text = formatEstimate(estimate, { unit });
  const title = Object.keys(fit.parameters).length > 1 ? "Profile likelihood" : "Likelihood";
  return (
    <Chart
      view={view}
      plot={(curve, theme) => likelihoodPlot(curve, { name, unit, estimate: drawn(curve), log, wald }, theme)}
      caption={`${title}${log ? " on a log scale" : ""}. Shaded: the ${formatLevel(estimate.level)} interval.${note}`}
      description={`${log ? "Log relative" : "Relative"} likelihood of ${name}: highest at ${text.estimate}, and at least ${formatK(estimate.k)} from ${text.region}.`}
    />
  );
}

/** The slope of that log-likelihood. */
export function ScoreChart(props: Props): VNode {
  const { name, estimate } = props;
  const unit = useFit().summary.labels.units?.[name];
  const view = useView("score", { of: name, lowestK: depthFor(estimate.k) });
  const [wald] = useWald(props);
  const peak = formatEstimate(estimate, { unit }).estimate;
  const caption =
    estimate.standardError === null
      ? "The slope of the log-likelihood. Here it does not pass smoothly through 0 at the estimate."
      : `The slope of the log-likelihood: 0 at ${peak}, where its steepness is the information.${wald ? " Dashed: the quadratic's." : ""}`;
  return (
    <Chart
      view={view}
      plot={(curve, theme) => {
        const [low, high] = [Math.min(0, ...curve.y), Math.max(0, ...curve.y)];
        // Near an edge the score is all but infinite, and would flatten the rest.
        const limit = low < 0 && high > 0 ? 6 * Math.min(-low, high) : Infinity;
        const room = (Math.min(high, limit) - Math.max(low, -limit)) / 12;
        return {
          x: { title: name, unit, ...spanning(curve.x) },
          y: { title: "score", min: Math.max(low, -limit) - room, max: Math.min(high, limit) + room },
          series: [
            dots("estimate", estimate.standardError === null ? [] : [{ x: estimate.estimate, y: 0 }], theme.fit),
            line("score", curve, theme.fit),
            ...(wald ? [dashed("Wald", wald.score, theme)] : []),
          ],
          annotations: [rule("y", 0, theme)],
        };
      }}
      caption={caption}
      description={`Score of ${name}, whose estimate is ${peak}.`}
    />
  );
}
