import { highest, lowest, totalWeight } from "../data/points";
import { byExtremes } from "../data/sufficient";
import { differentiated, Jet } from "../math/jet";
import { clamp } from "../math/local";
import { centred } from "./kit/frames";
import { FREE, type Model, REAL } from "./kit/model";
import { parameter, position } from "./kit/parameters";
import { extreme, tex } from "./kit/textbook";

const END = { ...FREE, rough: true };

export const uniform: Model = {
  id: "uniform",
  label: "Uniform",
  kind: "measurements",
  use: "Values equally likely anywhere between two limits.",
  formula: tex`f(x) = \frac{1}{b-a}, \quad a \le x \le b`,
  textbook: { estimate: tex`\hat a = \min x_i, \quad \hat b = \max x_i` },
  sufficient: () => ({
    front: "(b-a)^{-n}",
    statistics: [extreme("min", tex`[a \le #]`, "min"), extreme("max", tex`[# \le b]`, "max")],
  }),
  parameters: [
    { ...parameter("min", "a", 0, position), irregular: "moves the support" },
    { ...parameter("max", "b", 1, position), irregular: "moves the support" },
  ],
  support: REAL,
  frame: centred,
  axes: [END, END],
  narrow: (exact) => [
    { ...END, max: lowest(exact) },
    { ...END, min: highest(exact) },
  ],
  units: ([min, max]) => [Math.abs(max - min) || 1, Math.abs(max - min) || 1],
  likelihood(points) {
    const n = totalWeight(points);
    return differentiated((min, max) =>
      min.value <= lowest(points) && highest(points) <= max.value ? max.minus(min).log().scale(-n) : new Jet(-Infinity),
    );
  },
  logTail: (tail, y, [min, max]) =>
    min < max ? Math.log(clamp((tail === "lower" ? y - min : max - y) / (max - min), 0, 1)) : NaN,
  quantile: (p, [min, max]) => min + p * (max - min),
  shortcut: byExtremes,
  mean: ([min, max]) => (min + max) / 2,
  logSd: ([min, max]) => Math.log(max - min) - Math.log(12) / 2,
  starts: (points) => [[lowest(points), highest(points)]],
};
