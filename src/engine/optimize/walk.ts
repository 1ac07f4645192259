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

/** A walk with what follows from its start. */
interface Course {
  side: number;
  floor: number;
  from: ProfilePoint;
  /** The end of the axis that it heads for. */
  edge: number;
  unit: number;
}

const MOST_STEPS = 400;

/** How many times as far from the start the next place may be: on a falling profile, and on a level one. */
const GROWTH = 4;
const LEVEL_GROWTH = 1000;

/** Searches fail where the likelihood is degenerate, and slowly. After this many, the end is put on the safe side. */
const MOST_FAILURES = 10;

/** From this near the floor in height, one last step on a smooth profile is taken on trust. */
const NEAR = 2e-3;

/** This many units from the start, a profile that hardly changes has levelled off. */
const FAR = 30;

const isBeyond = ({ side }: Course, a: number, b: number): boolean => side * (a - b) > 0;

/** Where the quadratic through the first point meets the floor, but no more than a few units away. */
function firstDistance({ from: { value, slope, curvature }, side, floor, unit }: Course): number {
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

function touchesFloor({ from, floor }: Course, { converged, value, curvature }: ProfilePoint): boolean {
  const within = Number.isFinite(curvature) ? NEAR : 1e-7;
  return converged && Math.abs(value - floor) < within * Math.min(1, from.value - floor);
}

/** Whether a long stride, far from the start, left the height as it was. */
function isLevel({ from, unit }: Course, before: ProfilePoint, point: ProfilePoint): boolean {
  const distance = Math.abs(point.t - from.t);
  return (
    distance > FAR * unit && distance > 2 * Math.abs(before.t - from.t) && Math.abs(point.value - before.value) < 1e-9
  );
}

/** Whether the points above and below the floor are as good as in one place. */
function haveMet({ from, edge }: Course, inside: number, outside: number, t: number): boolean {
  const scale = Math.min(Math.abs(outside - from.t), Math.abs(edge - inside));
  return Math.abs(outside - inside) <= 1e-10 * scale + 4e-16 * Math.abs(t);
}

/** The next place while no point has fallen below the floor: the guess, if it leads on and not too far. */
function strideOut(course: Course, t: number, guess: number, growth: number): number {
  const furthest = course.from.t + course.side * growth * Math.abs(t - course.from.t);
  return isBeyond(course, guess, t) && isBeyond(course, furthest, guess) ? guess : furthest;
}

/** The next place between a point above the floor and one below it, after `count` steps of which the last was to t. */
function closeIn(
  course: Course,
  inside: number,
  outside: ProfilePoint,
  t: number,
  guess: number,
  count: number,
): number {
  // Once the search drags on, every third step divides the bracket, so that poor guesses cannot stall it.
  const isBracketed = isBeyond(course, guess, inside) && isBeyond(course, outside.t, guess);
  if (isBracketed && (count < 8 || count % 3 > 0)) return guess;
  // A search that failed may succeed from the nearer start.
  const isEdge = outside.t === course.edge;
  if (t === inside && !outside.converged && !isEdge && count % 3 === 1) return outside.t;
  return inside + (isEdge ? 0.8 : 0.5) * (outside.t - inside);
}

/** Strides out until a point lies below the floor, then closes in on the crossing. */
export function walkProfile(objective: Objective, axis: number, from: ProfilePoint, walk: Walk): WalkEnd {
  const { side, floor, ceiling } = walk;
  const edge = side > 0 ? objective.axes[axis].max : objective.axes[axis].min;
  const course = { side, floor, from, edge, unit: objective.units(from.u)[axis] };
  const drop = from.value - floor;
  if (!isBeyond(course, edge, from.t) || !(drop > 0)) return { t: from.t, u: from.u, blocked: false };
  // Far from the floor, a rough maximum is enough to tell which way to go.
  const tolerance = (expected: number): number => (Math.abs(expected - floor) > 0.02 ? 0.01 : 2e-5) * Math.min(1, drop);

  let inside = from;
  let outside: ProfilePoint | undefined;
  let previous = from;
  // A wall beyond a long level stretch is where the arithmetic gives out, as when another parameter underflows.
  let hasLevelled = false;
  const atWall = (t: number): WalkEnd => ({ t: hasLevelled ? edge : t, u: inside.u, blocked: true });
  let t = from.t + side * Math.max(firstDistance(course), 1e-15 * Math.abs(from.t));
  for (let count = 0, failures = 0; count < MOST_STEPS && failures < MOST_FAILURES; count++) {
    if (isBeyond(course, t, edge)) t = edge;
    const distance = Math.abs(t - from.t);
    const isRetry = t === outside?.t;
    const start = outside?.converged && !isRetry && isBeyond(course, t, (inside.t + outside.t) / 2) ? outside : inside;
    let point = profileAt(objective, axis, t, start, tolerance);
    const touches = touchesFloor(course, point);
    // Wherever the walk might end, another ridge may be higher.
    if (touches || isRetry || (t === edge && point.value < floor)) point = bestRival(objective, axis, point);
    if (!point.converged && point.value > -Infinity) failures++;

    const level = isLevel(course, inside, point);
    if (point.value >= floor) {
      // A level profile may yet fall, many decades on. Only when few decades are left is it taken to stay level.
      const lookAhead = level ? from.t + side * 10 * distance : t;
      if (t === edge || point.value > ceiling + 0.01 || walk.isOverflow(lookAhead))
        return { t: edge, u: point.u, blocked: false };
      if (walk.impatient && !point.converged) return { t, u: point.u, blocked: true };
      hasLevelled ||= distance > FAR * course.unit && Math.abs(point.slope) * distance < 1e-3;
      if (isRetry) outside = undefined;
      inside = point;
    } else outside = point;

    const slope = Number.isFinite(point.slope) ? point.slope : (point.value - previous.value) / (t - previous.t);
    const guess = t + stepToFloor(point, slope, from.value, floor);
    const isShort = Math.abs(guess - t) < 0.01 * Math.min(distance, Math.abs(edge - t));
    if (touches && Math.abs(point.value - floor) < NEAR && isShort) return { t: guess, u: point.u, blocked: false };
    if (Number.isFinite(point.value)) previous = point;

    if (!outside) t = strideOut(course, t, guess, level ? LEVEL_GROWTH : GROWTH);
    else if (!haveMet(course, inside.t, outside.t, t)) t = closeIn(course, inside.t, outside, t, guess, count);
    // The two sides meet without touching the floor. The outer may lie on a lower ridge, so it gets a second look.
    else if (!isRetry) t = outside.t;
    else if (inside.value - floor > 1e-3) return atWall(inside.t);
    else return { t: inside.t, u: inside.u, blocked: false };
  }
  return atWall(outside?.t ?? edge);
}
