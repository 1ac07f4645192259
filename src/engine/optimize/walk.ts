// Follows a profile outwards to where it falls through a given height.
import type { Objective } from "./objective";
import { bestRival, profileAt, type ProfilePoint } from "./profile";

export interface Walk {
  /** 1 for upwards, −1 for downwards. */
  side: number;
  /** The height of the objective at which to stop. */
  floor: number;
  /** The estimate's height. A profile that climbs above it has found a degenerate spike, and never comes down. */
  ceiling: number;
  /** Whether t is so far out that it stands for the end of the range. */
  isOverflow(t: number): boolean;
  /** Stop, as blocked, at the first search that jams inside the region. */
  impatient?: boolean;
}

export interface WalkEnd {
  t: number;
  /** The last point visited near it. */
  u: number[];
  /** The walk met a wall, not the floor. Other coordinates may get further. */
  blocked: boolean;
}

const MOST_STEPS = 400;
const GROWTH = 4;
const LEVEL_GROWTH = 1000;

/** Searches fail where the likelihood is degenerate, and slowly. After this many, the end is put on the safe side. */
const MOST_FAILURES = 10;

/** Where the quadratic through the first point meets the floor, but no more than a few units away. */
function firstDistance({ value, slope, curvature }: ProfilePoint, { side, floor }: Walk, unit: number): number {
  const fall = Math.max(0, -side * slope);
  const drop = value - floor;
  const distance = (2 * drop) / (fall + Math.sqrt(fall * fall + 2 * drop * Math.max(0, -curvature)));
  return distance > 0 ? Math.min(distance, 2 * unit) : unit / 8;
}

/** Halley's step on the signed root r = √(2(top − ℓ)), which is nearly straight in t. */
function stepToFloor(point: ProfilePoint, slope: number, top: number, floor: number): number {
  const r = Math.sqrt(2 * (top - point.value));
  const rise = -slope / r;
  const step = (Math.sqrt(2 * (top - floor)) - r) / rise;
  const correction = 1 - (step * (point.curvature + rise * rise)) / (2 * r * rise);
  return correction > 0.5 && correction < 2 ? step / correction : step;
}

export function walkProfile(objective: Objective, axis: number, from: ProfilePoint, walk: Walk): WalkEnd {
  const { side, floor, ceiling } = walk;
  const edge = side > 0 ? objective.axes[axis].max : objective.axes[axis].min;
  const unit = objective.units(from.u)[axis];
  const drop = from.value - floor;
  const beyond = (a: number, b: number): boolean => side * (a - b) > 0;
  // Far from the floor, a rough maximum is enough to tell which way to go.
  const tolerance = (expected: number): number => (Math.abs(expected - floor) > 0.02 ? 0.01 : 2e-5) * Math.min(1, drop);
  if (!beyond(edge, from.t) || !(drop > 0)) return { t: from.t, u: from.u, blocked: false };

  let inside = from;
  let outside: ProfilePoint | undefined;
  let previous = from;
  let t = from.t + side * Math.max(firstDistance(from, walk, unit), 1e-15 * Math.abs(from.t));
  for (let count = 0, failures = 0; count < MOST_STEPS && failures < MOST_FAILURES; count++) {
    if (beyond(t, edge)) t = edge;
    const retry = t === outside?.t;
    const nearest = outside?.converged && !retry && beyond(t, (inside.t + outside.t) / 2) ? outside : inside;
    let point = profileAt(objective, axis, t, nearest, tolerance);
    const smooth = Number.isFinite(point.curvature);
    const close = point.converged && Math.abs(point.value - floor) < (smooth ? 2e-3 : 1e-7) * Math.min(1, drop);
    if (close || retry || (t === edge && point.value < floor)) point = bestRival(objective, axis, point);
    const distance = Math.abs(t - from.t);
    if (!point.converged && point.value > -Infinity) failures++;

    const isLevel =
      distance > 30 * unit && distance > 2 * Math.abs(inside.t - from.t) && Math.abs(point.value - inside.value) < 1e-9;
    if (point.value >= floor) {
      // A level profile may yet fall, many decades on. Only when few decades are left is it taken to stay level.
      const lookAhead = isLevel ? from.t + side * 10 * distance : t;
      if (t === edge || point.value > ceiling + 0.01 || walk.isOverflow(lookAhead))
        return { t: edge, u: point.u, blocked: false };
      if (walk.impatient && !point.converged) return { t, u: point.u, blocked: true };
      if (retry) outside = undefined;
      inside = point;
    } else outside = point;

    const slope = Number.isFinite(point.slope) ? point.slope : (point.value - previous.value) / (t - previous.t);
    const next = t + stepToFloor(point, slope, from.value, floor);
    const stillClose = Math.abs(point.value - floor) < 2e-3;
    if (close && stillClose && Math.abs(next - t) < 0.01 * Math.min(distance, Math.abs(edge - t)))
      return { t: next, u: point.u, blocked: false };
    if (Number.isFinite(point.value)) previous = point;

    if (!outside) {
      const furthest = from.t + side * (isLevel ? LEVEL_GROWTH : GROWTH) * distance;
      t = beyond(next, t) && beyond(furthest, next) ? next : furthest;
      continue;
    }
    const width = Math.abs(outside.t - inside.t);
    const scale = Math.min(Math.abs(outside.t - from.t), Math.abs(edge - inside.t));
    if (width <= 1e-10 * scale + 4e-16 * Math.abs(t)) {
      // The two sides meet without touching the floor. The outer may lie on a lower ridge, so it gets a second look.
      if (retry) return { t: inside.t, u: inside.u, blocked: inside.value - floor > 1e-3 };
      t = outside.t;
    } else if (beyond(next, inside.t) && beyond(outside.t, next) && (count < 8 || count % 3 > 0)) t = next;
    else if (point === inside && !outside.converged && outside.t !== edge && count % 3 === 1) t = outside.t;
    else t = inside.t + (outside.t === edge ? 0.8 : 0.5) * (outside.t - inside.t);
  }
  return { t: outside?.t ?? edge, u: inside.u, blocked: true };
}
