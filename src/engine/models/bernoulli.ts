import { binomialTrials } from "./binomial";
import type { Model } from "./kit/model";
import { tex, total } from "./kit/textbook";

export const bernoulli: Model = {
  ...binomialTrials(() => 1),
  id: "bernoulli",
  label: "Bernoulli",
  use: "Yes-or-no outcomes, written as 1 and 0.",
  formula: tex`P(x) = p^x (1-p)^{1-x}`,
  textbook: { estimate: tex`\hat p = \bar x`, information: tex`\frac{1}{p(1-p)}` },
  sufficient: () => ({ front: "", statistics: [total("p^{#} (1-p)^{n-#}")] }),
};
