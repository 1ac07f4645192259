import { extremeCumulants, standardExtreme } from "./gumbel";
import { logLocationScale, SHAPE_AND_SCALE } from "./kit/location-scale";
import type { Model } from "./kit/model";

export const weibull: Model = {
  ...logLocationScale(standardExtreme(-1), extremeCumulants(-1)),
  id: "weibull",
  label: "Weibull",
  use: "Lifetimes and strengths: a shape above 1 is wear-out, and below 1 early failure.",
  formula: String.raw`f(x) = \frac{\beta}{\eta} \left(\frac{x}{\eta}\right)^{\beta-1} e^{-(x/\eta)^\beta}`,
  parameters: SHAPE_AND_SCALE,
};
