import { log1mExp, logAddExp } from "../math/logs";
import { logarithmic } from "./kit/frames";
import { components, mixtureMechanics, SECOND_MEAN, WEIGHT } from "./kit/mixture";
import { type Model, POSITIVE } from "./kit/model";
import { fromLog, logPosition, parameter } from "./kit/parameters";

export const lognormalMixture: Model = {
  ...mixtureMechanics,
  id: "lognormal-mixture",
  label: "Lognormal mixture",
  use: "Positive values from two regimes, such as latencies with a fast path and a slow one.",
  formula: String.raw`f(x) = \frac{w}{x\sigma_1} \phi\left(\frac{\log x-\mu_1}{\sigma_1}\right) + \frac{1-w}{x\sigma_2} \phi\left(\frac{\log x-\mu_2}{\sigma_2}\right)`,
  parameters: [
    WEIGHT,
    parameter("meanlog1", "\\mu_1", 0, logPosition),
    parameter("sdlog1", "\\sigma_1", 2, fromLog()),
    parameter("meanlog2", "\\mu_2", SECOND_MEAN, logPosition),
    parameter("sdlog2", "\\sigma_2", 3, fromLog()),
  ],
  support: POSITIVE,
  frame: logarithmic,
  mean(u) {
    const [a, b] = components(u).map(({ weight, mean, sd }) => Math.log(weight) + mean + (sd * sd) / 2);
    return logAddExp(a, b);
  },
  // Var = Σ wⱼmⱼ²(e^(σⱼ²) − 1) + w₁w₂(m₁ − m₂)², with mⱼ the components' means.
  logSd(u) {
    const parts = components(u);
    const logMeans = parts.map(({ mean, sd }) => mean + (sd * sd) / 2);
    const [a, b] = parts.map(({ weight, sd }, j) => Math.log(weight) + 2 * logMeans[j] + sd * sd + log1mExp(-sd * sd));
    const logGap = Math.max(...logMeans) + log1mExp(-Math.abs(logMeans[0] - logMeans[1]));
    return logAddExp(logAddExp(a, b), Math.log(parts[0].weight * parts[1].weight) + 2 * logGap) / 2;
  },
};
