export type { Estimate, Fit, Interval, Status } from "./engine/results";
export { Refusal } from "./refusal";
