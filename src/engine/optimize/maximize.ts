import { searchLine } from "../math/line-search";
import { clamp, type Local, moved } from "../math/local";
import { newton, type Tolerance } from "./newton";
import { type Axis, freeAxes, holdAxis, LAST_STAGE, type Objective, STAGED_EDGE, type Summit } from "./objective";

const TIGHT: Tolerance = () => 1e-10;

/** The start, moved into the box and, if the data are impossible there, along one axis until they are not. */
function feasibleStart(objective: Objective, axes: readonly Axis[], start: readonly number[]): [number[], Local] {
  const u = axes.map(({ min, max }, i) => clamp(start[i], min, max));
  const local = objective.evaluate(u);
  if (local.value > -Infinity) return [u, local];
  const units = objective.units(u);
  for (let distance = 1e-9; distance < 1e7; distance *= distance < 1e-3 ? 30 : 4) {
    for (const i of freeAxes(axes)) {
      for (const side of [1, -1]) {
        const trial = moved(u, i, clamp(u[i] + side * distance * units[i], axes[i].min, axes[i].max));
        const there = trial[i] === u[i] ? local : objective.evaluate(trial);
        if (Number.isFinite(there.value)) return [trial, there];
      }
    }
  }
  return [u, { ...local, value: -Infinity }];
}

/** Searches one rough axis without derivatives, maximising over the others at each point. */
function searchRough(objective: Objective, axes: readonly Axis[], start: number[], axis: number): Summit {
  let best: Summit | undefined;
  const tried = new Map<number, Summit>();
  function at(value: number): Summit {
    const summit = tried.get(value) ?? maximize(objective, holdAxis(axes, axis, value), best?.u ?? start);
    tried.set(value, summit);
    if (!best || summit.value > best.value) best = summit;
    return summit;
  }
  const { min, max } = axes[axis];
  const top = searchLine((value) => at(value).value, {
    start: start[axis],
    unit: objective.units(start)[axis],
    min,
    max,
  });
  return Number.isNaN(top) ? { ...(best as Summit), converged: false } : at(top);
}

function climb(objective: Objective, axes: readonly Axis[], start: readonly number[], tolerance: Tolerance): Summit {
  const [u, local] = feasibleStart(objective, axes, start);
  if (!Number.isFinite(local.value)) return { ...local, u, converged: false };
  const rough = axes.findIndex(({ rough, min, max }) => rough && min < max);
  return rough < 0 ? newton(objective, axes, u, local, tolerance) : searchRough(objective, axes, u, rough);
}

/**
 * As the shape of an extreme-value model nears −1, the term that keeps the data inside the support fades like a log
 * barrier. Lowering the shape's floor tenfold at a time is then an interior-point method, and does not jam at the edge.
 */
function climbInStages(
  objective: Objective,
  axes: readonly Axis[],
  start: readonly number[],
  tolerance: Tolerance,
  axis: number,
): Summit {
  const limit = axes[axis].staged as number;
  const wanted = clamp(start[axis], axes[axis].min, axes[axis].max);
  let previous: Summit | undefined;
  for (let gap = 0.1; ; gap /= 10) {
    const last = gap < 2 * LAST_STAGE || limit + gap <= axes[axis].min;
    const floor = last ? axes[axis].min : limit + gap;
    const stage = axes.with(axis, { ...axes[axis], min: floor, max: wanted < floor ? floor : axes[axis].max });
    const summit = climb(objective, stage, previous?.u ?? start, previous ? () => gap / 1000 : tolerance);
    if (!summit.converged) return previous && gap < STAGED_EDGE / 10 ? previous : summit;
    if (last || summit.u[axis] > floor) return summit;
    previous = summit;
  }
}

/** The local maximum that the start leads to, within the given box. */
export function maximize(
  objective: Objective,
  axes: readonly Axis[],
  start: readonly number[],
  tolerance: Tolerance = TIGHT,
): Summit {
  const staged = axes.findIndex((axis) => axis.staged !== undefined);
  return staged < 0
    ? climb(objective, axes, start, tolerance)
    : climbInStages(objective, axes, start, tolerance, staged);
}

/** The distinct maxima that the starts and the best one's rivals lead to, highest first, then the failed searches. */
export function findSummits(objective: Objective, starts: readonly number[][]): Summit[] {
  const summits: Summit[] = [];
  function explore(start: number[]): void {
    const summit = maximize(objective, objective.axes, start);
    const units = objective.units(summit.u);
    const same = ({ u, converged }: Summit): boolean =>
      converged === summit.converged && u.every((value, i) => Math.abs(value - summit.u[i]) < 1e-3 * units[i]);
    if (!summits.some(same)) summits.push(summit);
    summits.sort((a, b) => Number(b.converged) - Number(a.converged) || b.value - a.value);
  }
  starts.forEach(explore);
  objective.rivals(summits[0].converged ? summits[0].u : starts[0]).forEach(explore);
  return summits;
}
