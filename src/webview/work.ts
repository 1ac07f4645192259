// The views that the page is waiting for, so that one button can cancel them all, and then resume them.
import { useLayoutEffect, useState } from "preact/hooks";

interface Work {
  cancel(): void;
  resume(): void;
}

const running = new Set<Work>();
const cancelled = new Set<Work>();
let changed: (() => void) | undefined;

/** Returns the function that says it has ended or is no longer wanted. */
export function addWork(work: Work): () => void {
  running.add(work);
  changed?.();
  return () => {
    if (running.delete(work) || cancelled.delete(work)) changed?.();
  };
}

export function cancelViews(): void {
  for (const work of running) {
    work.cancel();
    cancelled.add(work);
  }
  running.clear();
  changed?.();
}

export const resumeViews = (): void => cancelled.forEach((work) => work.resume());

/** For the one component that shows it. */
export function useViewWork(): { running: boolean; cancelled: boolean } {
  const [, setChanges] = useState(0);
  useLayoutEffect(() => {
    changed = () => setChanges((count) => count + 1);
    return () => void (changed = undefined);
  }, []);
  return { running: running.size > 0, cancelled: cancelled.size > 0 };
}
