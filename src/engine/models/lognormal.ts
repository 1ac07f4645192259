import { byLogMoments } from "../data/sufficient";
import { logLocationScale } from "./kit/location-scale";
import type { Model } from "./kit/model";
import { fromLog, logPosition, parameter } from "./kit/parameters";
import { normalCumulants, normalLikelihood, standardNormal } from "./normal";
import { matrix, normalFactors, tex } from "./kit/textbook";

export const lognormal: Model = {
  ...logLocationScale(standardNormal, normalCumulants),
  id: "lognormal",
  label: "Lognormal",
  use: "Positive values that vary by factors, such as latencies, sizes and concentrations.",
  formula: tex`f(x) = \frac{1}{x\sigma\sqrt{2\pi}} \exp\left(-\frac{(\log x-\mu)^2}{2\sigma^2}\right)`,
  textbook: {
    estimate: tex`\hat\mu = \frac{1}{n} \sum \log x_i, \quad \hat\sigma^2 = \frac{1}{n} \sum (\log x_i-\hat\mu)^2`,
    information: tex`\frac{1}{\sigma^2} ${matrix("1", "0", "2")}`,
  },
  sufficient: ({ meanlog }) => ({
    ...normalFactors([tex`\log x_i`, Math.log], "sdlog", meanlog),
    base: tex`\prod \frac{1}{x_i}`,
  }),
  parameters: [parameter("meanlog", "\\mu", 0, logPosition), parameter("sdlog", "\\sigma", 1, fromLog())],
  likelihood: normalLikelihood,
  shortcut: byLogMoments,
};
