import { binomialTrials } from "./binomial";
import type { Model } from "./kit/model";

export const bernoulli: Model = {
  ...binomialTrials(() => 1),
  id: "bernoulli",
  label: "Bernoulli",
  use: "Yes-or-no outcomes, written as 1 and 0.",
  formula: String.raw`P(x) = p^x (1-p)^{1-x}`,
};
