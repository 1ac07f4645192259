import type { Interval } from "./interval";

/** Evenly spaced values, with the given ones added. */
export function grid([low, high]: Interval, count: number, extra: readonly number[] = []): number[] {
  const even = Array.from({ length: count }, (_, i) =>
    i === count - 1 ? high : low + ((high - low) * i) / (count - 1),
  );
  return [...new Set([...even, ...extra.filter((t) => t > low && t < high)])].sort((a, b) => a - b);
}
