import { type Check, type Dependence, type Fitted, checkInSteps, dependenceOf } from "../engine";
import type { Task } from "./protocol";

/** Whether a fit can be trusted. */
export interface Checks {
  check: Check;
  dependence?: Dependence;
}

const finished = new WeakMap<Fitted, Checks>();
/** Requests about one fit take turns at one bootstrap, and a cancelled one leaves its progress to the next. */
const running = new WeakMap<Fitted, ReturnType<typeof checkInSteps>>();

export const knownChecks = (fitted: Fitted): Checks | undefined => finished.get(fitted);

/** Gives way to other requests after each simulated sample. */
export async function checksOf(fitted: Fitted, { checkpoint }: Task): Promise<Checks> {
  while (!finished.has(fitted)) {
    const steps = running.get(fitted) ?? checkInSteps(fitted);
    // A bootstrap that throws is not taken up again.
    running.delete(fitted);
    const step = steps.next();
    if (step.done) finished.set(fitted, { check: step.value, dependence: dependenceOf(fitted.data) });
    else {
      running.set(fitted, steps);
      await checkpoint();
    }
  }
  return finished.get(fitted)!;
}
