import { extremeCumulants, standardExtreme } from "./gumbel";
import { logLocationScale, SHAPE_AND_SCALE } from "./kit/location-scale";
import type { Model } from "./kit/model";
import { matrix, sum, tex } from "./kit/textbook";

export const weibull: Model = {
  ...logLocationScale(standardExtreme(-1), extremeCumulants(-1)),
  id: "weibull",
  label: "Weibull",
  use: "Lifetimes and strengths: a shape above 1 is wear-out, and below 1 early failure.",
  contains: ["exponential", "rayleigh"],
  formula: tex`f(x) = \frac{\beta}{\eta} \left(\frac{x}{\eta}\right)^{\beta-1} e^{-(x/\eta)^\beta}`,
  textbook: {
    estimate: tex`\frac{\sum x_i^{\hat\beta} \log x_i}{\sum x_i^{\hat\beta}} - \frac{1}{\hat\beta} = \overline{\log x}, \quad \hat\eta^{\hat\beta} = \frac{1}{n} \sum x_i^{\hat\beta}`,
    information: matrix(tex`(\pi^2/6 + \psi(2)^2)/\beta^2`, tex`-\psi(2)/\eta`, tex`\beta^2/\eta^2`),
  },
  sufficient: ({ shape }) =>
    shape === undefined
      ? undefined
      : {
          front: tex`\eta^{-n\beta}`,
          censoredFront: tex`\eta^{-d\beta}`,
          statistics: [sum(tex`x_i^\beta`, (x) => x ** shape, tex`e^{-#/\eta^\beta}`)],
          base: tex`\prod \beta x_i^{\beta-1}`,
        },
  parameters: SHAPE_AND_SCALE,
};
