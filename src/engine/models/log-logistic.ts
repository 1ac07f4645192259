import { logLocationScale, SHAPE_AND_SCALE } from "./kit/location-scale";
import type { Model } from "./kit/model";
import { logisticCumulants, standardLogistic } from "./logistic";
import { matrix, tex } from "./kit/textbook";

export const logLogistic: Model = {
  ...logLocationScale(standardLogistic, logisticCumulants),
  id: "log-logistic",
  label: "Log-logistic",
  use: "Survival times whose hazard rises and then falls, with a power-law tail.",
  formula: tex`f(x) = \frac{(\beta/\eta)(x/\eta)^{\beta-1}}{\left(1 + (x/\eta)^\beta\right)^2}`,
  textbook: { information: matrix(tex`(3+\pi^2)/(9\beta^2)`, "0", tex`\beta^2/(3\eta^2)`) },
  parameters: SHAPE_AND_SCALE,
};
