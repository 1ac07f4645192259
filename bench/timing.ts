/** How long each contestant repeats a job. Its fastest run counts, which is the least disturbed by other work. */
export const SECONDS = 0.4;

export function fastest(job: () => unknown, seconds: number = SECONDS): number {
  let best = Infinity;
  for (const deadline = performance.now() + 1000 * seconds; best === Infinity || performance.now() < deadline;) {
    const start = performance.now();
    job();
    best = Math.min(best, performance.now() - start);
  }
  return best;
}

export const geometricMean = (values: number[]): number =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
