import { centred } from "./kit/frames";
import { components, mixtureMechanics, SECOND_MEAN, WEIGHT } from "./kit/mixture";
import { type Model, REAL } from "./kit/model";
import { fromLog, parameter, position } from "./kit/parameters";

export const normalMixture: Model = {
  ...mixtureMechanics,
  id: "normal-mixture",
  label: "Normal mixture",
  use: "Two groups mixed together, each with its own centre and spread.",
  formula: String.raw`f(x) = \frac{w}{\sigma_1} \phi\left(\frac{x-\mu_1}{\sigma_1}\right) + \frac{1-w}{\sigma_2} \phi\left(\frac{x-\mu_2}{\sigma_2}\right)`,
  parameters: [
    WEIGHT,
    parameter("mean1", "\\mu_1", 0, position),
    parameter("sd1", "\\sigma_1", 2, fromLog("data")),
    parameter("mean2", "\\mu_2", SECOND_MEAN, position),
    parameter("sd2", "\\sigma_2", 3, fromLog("data")),
  ],
  support: REAL,
  frame: centred,
  mean: (u) => u[0] + components(u)[1].weight * u[1],
  logSd(u) {
    const [a, b] = components(u);
    return Math.log(a.weight * a.sd ** 2 + b.weight * b.sd ** 2 + a.weight * b.weight * u[1] ** 2) / 2;
  },
};
