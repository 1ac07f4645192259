export type Interval = [number, number];

/** The interval between two ends, whichever is the lower. */
export const ascending = ([a, b]: readonly number[]): Interval => (a <= b ? [a, b] : [b, a]);

/** Sorts intervals and joins those that touch. */
export function union(intervals: readonly Interval[]): Interval[] {
  const pieces: Interval[] = [];
  for (const [low, high] of intervals.toSorted((a, b) => (a[0] < b[0] ? -1 : 1))) {
    const last = pieces.at(-1);
    if (last && low <= last[1]) last[1] = Math.max(last[1], high);
    else pieces.push([low, high]);
  }
  return pieces;
}
