export { type Margin, observationsNeeded, type Precision, precisionOf } from "./precision";
export { type Sufficiency, sufficiencyOf } from "./sufficiency";
