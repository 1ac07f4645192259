import type { Dataset } from "./dataset";

/** How many of the values must repeat another before that counts as rounding. */
const LEAST_TIED = 0.1;

/** The step to which the exact values seem to have been rounded, or 0. */
export function latticeOf(data: Dataset): number {
  if (data.sample.resolution) return data.sample.resolution;
  const { values, n } = data.parts.exact;
  const distinct = new Set<number>();
  // A sample of the values shows the step as well as all of them would.
  const stride = Math.ceil(values.length / 5000);
  for (let i = 0; i < values.length; i += stride) distinct.add(values[i]);
  if (distinct.size < 2 || distinct.size > (1 - LEAST_TIED) * (n / stride) - 1) return 0;
  const sorted = Float64Array.from(distinct).sort();
  const gaps = sorted.subarray(1).map((value, i) => value - sorted[i]);
  const least = gaps.reduce((a, b) => Math.min(a, b));
  const noise = 1e-15 * Math.max(Math.abs(data.min), Math.abs(data.max));
  const divides = (step: number): boolean =>
    gaps.every((gap) => Math.abs(gap - step * Math.round(gap / step)) <= 1e-9 * step + noise * (2 + gap / step));
  const step = [1, 2, 3].map((parts) => least / parts).find(divides) ?? 0;
  return step > 100 * noise
    ? Number(step.toPrecision(Math.max(1, Math.min(12, Math.floor(Math.log10(step / noise))))))
    : 0;
}
