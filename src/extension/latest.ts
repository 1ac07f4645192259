/** Runs one job at a time: starting another, or cancelling, aborts the signal of the one before. */
export class Latest {
  private controller?: AbortController;

  /** `job` begins after `delay` milliseconds, unless it is replaced first. An aborted job ends quietly. */
  async run(job: (signal: AbortSignal) => Promise<void>, delay: number = 0): Promise<void> {
    this.cancel();
    const { signal } = (this.controller = new AbortController());
    if (delay > 0) await new Promise((resolve) => setTimeout(resolve, delay));
    if (signal.aborted) return;
    try {
      await job(signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  cancel(): void {
    this.controller?.abort();
  }
}
