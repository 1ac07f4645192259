// log x is exponential above log min. The coordinates are (log min, log shape).
import { lowest, meanOf, totalWeight } from "../data/points";
import { byLeastAndLogs } from "../data/sufficient";
import { differentiated, Jet } from "../math/jet";
import { asTail } from "../math/logs";
import { logarithmic } from "./kit/frames";
import { FREE, type Model, POSITIVE } from "./kit/model";
import { fromLog, parameter, position } from "./kit/parameters";
import { extreme, tex, totalOfLogs } from "./kit/textbook";

const START = { ...FREE, rough: true };

export const pareto: Model = {
  id: "pareto",
  label: "Pareto",
  kind: "measurements",
  use: "A power law above a minimum, such as large losses or file sizes.",
  formula: tex`f(x) = \frac{\alpha m^\alpha}{x^{\alpha+1}}, \quad x \ge m`,
  textbook: { estimate: tex`\hat m = \min x_i, \quad \hat\alpha = \frac{n}{\sum \log(x_i/\hat m)}` },
  sufficient: () => ({
    front: tex`\alpha^n m^{n\alpha}`,
    statistics: [extreme("min", tex`[m \le #]`, "min"), totalOfLogs(tex`e^{-(\alpha+1) #}`, "shape")],
  }),
  parameters: [
    { ...parameter("min", "m", 0, position), irregular: "moves the support" },
    parameter("shape", "\\alpha", 1, fromLog()),
  ],
  support: POSITIVE,
  frame: logarithmic,
  axes: [START, FREE],
  narrow: (exact) => [{ ...START, max: lowest(exact) }, FREE],
  units: (u) => [Math.exp(-u[1]), 1],
  likelihood(points) {
    const [n, least] = [totalWeight(points), lowest(points)];
    const excess = meanOf(points, (y) => y - least);
    return differentiated((start, logShape) => {
      if (start.value > least) return new Jet(-Infinity);
      return logShape.plus(logShape.exp().times(start.shift(-least).shift(-excess))).scale(n);
    });
  },
  logTail: (tail, y, [start, logShape]) => asTail(tail, "upper", Math.exp(logShape) * Math.min(0, start - y)),
  quantile: (p, [start, logShape]) => start - Math.log1p(-p) * Math.exp(-logShape),
  shortcut: byLeastAndLogs,
  mean: ([start, logShape]) => start - Math.log1p(-Math.min(1, Math.exp(-logShape))),
  logSd([start, logShape]) {
    const inverse = Math.exp(-logShape);
    return inverse < 0.5 ? start - logShape - Math.log1p(-inverse) - Math.log1p(-2 * inverse) / 2 : Infinity;
  },
  // Only the shape has one; a fit with a free minimum never asks.
  information: () => [0, 0, 0, 1],
  starts: (points) => [[lowest(points), -Math.log(meanOf(points, (y) => y - lowest(points)) || 1)]],
};
