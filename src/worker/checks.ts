import { type Check, type Dependence, type Fitted, type Stepwise, checkInSteps, dependenceOf } from "../engine";
import { Job } from "./job";
import type { Task } from "./protocol";

/** Whether a fit can be trusted. */
export interface Checks {
  check: Check;
  dependence?: Dependence;
}

const jobs = new WeakMap<Fitted, Job<Checks>>();

function* checking(fitted: Fitted): Stepwise<Checks> {
  return { check: yield* checkInSteps(fitted), dependence: dependenceOf(fitted.data) };
}

export const knownChecks = (fitted: Fitted): Checks | undefined => jobs.get(fitted)?.value;

/** Gives way to other requests after each simulated sample. */
export function checksOf(fitted: Fitted, task: Task): Promise<Checks> {
  if (!jobs.has(fitted)) jobs.set(fitted, new Job(checking(fitted)));
  return jobs.get(fitted)!.finish(task);
}
