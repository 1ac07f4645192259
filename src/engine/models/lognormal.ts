import { logLocationScale } from "./kit/location-scale";
import type { Model } from "./kit/model";
import { fromLog, logPosition, parameter } from "./kit/parameters";
import { normalCumulants, normalLikelihood, standardNormal } from "./normal";

export const lognormal: Model = {
  ...logLocationScale(standardNormal, normalCumulants),
  id: "lognormal",
  label: "Lognormal",
  use: "Positive values that vary by factors, such as latencies, sizes and concentrations.",
  formula: String.raw`f(x) = \frac{1}{x\sigma\sqrt{2\pi}} \exp\left(-\frac{(\log x-\mu)^2}{2\sigma^2}\right)`,
  parameters: [parameter("meanlog", "\\mu", 0, logPosition), parameter("sdlog", "\\sigma", 1, fromLog())],
  likelihood: normalLikelihood,
};
