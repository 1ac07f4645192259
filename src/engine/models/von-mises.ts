// Angles in radians. Tail probabilities and quantiles are those of the angle taken in (−π, π].
import { legendreRule } from "../data/gauss-rule";
import { meanOf, type Points, sumOf, totalWeight } from "../data/points";
import { logScaledBesselI0 } from "../math/bessel";
import { differentiated } from "../math/jet";
import { LOG_TWO_PI, logAddExp } from "../math/logs";
import { normalQuantile } from "../math/tails";
import { asGiven } from "./kit/frames";
import { FROM_ZERO, type Model, SHIFTING } from "./kit/model";
import { itself, parameter } from "./kit/parameters";
import { sum, tex } from "./kit/textbook";

const TURN = 2 * Math.PI;
const NODES = 48;

/** Exact to rounding for an integrand that falls smoothly by up to e⁻⁴⁰. */
const TAIL_RULE = legendreRule(24);

const wrap = (angle: number): number => angle - TURN * Math.ceil(angle / TURN - 0.5);

/** 1 − cos, without cancellation. */
const versine = (angle: number): number => 2 * Math.sin(angle / 2) ** 2;

const direction = (points: Points): number => Math.atan2(sumOf(points, Math.sin), sumOf(points, Math.cos));

/** log ∫ e^(−κ·versine) between two angles, in half turns over which the integrand is monotone. */
function logMass(from: number, to: number, kappa: number): number {
  let total = -Infinity;
  for (let half = Math.floor(from / Math.PI); half * Math.PI < to; half++) {
    const ends = [Math.max(from, half * Math.PI), Math.min(to, (half + 1) * Math.PI)].map((end) => Math.abs(wrap(end)));
    const near = Math.min(...ends);
    const least = versine(near);
    const negligible = 2 * Math.asin(Math.sqrt(Math.min(1, (least + 40 / kappa) / 2)));
    const length = Math.max(0, Math.min(Math.max(...ends), negligible) - near);
    const mass = length * sumOf(TAIL_RULE, (at) => Math.exp(-kappa * (versine(near + at * length) - least)));
    total = logAddExp(total, Math.log(mass) - kappa * least);
  }
  return total;
}

export const vonMises: Model = {
  id: "von-mises",
  label: "Von Mises",
  kind: "measurements",
  use: "Directions and phases, in radians.",
  formula: tex`f(x) = \frac{e^{\kappa \cos(x-\mu)}}{2\pi I_0(\kappa)}`,
  sufficient: ({ mean }) => ({
    front: tex`(2\pi I_0(\kappa))^{-n}`,
    statistics:
      mean === undefined
        ? [
            sum(tex`\cos x_i`, Math.cos, tex`e^{\kappa # \cos\mu}`),
            sum(tex`\sin x_i`, Math.sin, tex`e^{\kappa # \sin\mu}`),
          ]
        : [sum(tex`\cos(x_i-\mu)`, (x) => Math.cos(x - mean), tex`e^{\kappa #}`)],
  }),
  parameters: [
    parameter("mean", "\\mu", 0, { ...itself, unit: "data" }),
    parameter("concentration", "\\kappa", 1, itself),
  ],
  support: { min: -TURN, max: TURN },
  frame: asGiven,
  axes: [SHIFTING, FROM_ZERO],
  narrow: (_, all) => [{ min: direction(all) - Math.PI, max: direction(all) + Math.PI, shifts: true }, FROM_ZERO],
  units: ([, kappa]) => [0.5 / Math.sqrt(1 + kappa), 1 + kappa],
  likelihood(points) {
    // With m the mean direction and V the mean versine about it, the mean versine about μ is V + (1 − V)·versine(μ − m).
    const [n, centre] = [totalWeight(points), direction(points)];
    const scatter = meanOf(points, (y) => versine(y - centre));
    return differentiated((mean, kappa) => {
      const miss = mean.value - centre;
      const misfit = mean
        .through(versine(miss), Math.sin(miss), Math.cos(miss))
        .scale(1 - scatter)
        .shift(scatter);
      const { value, first, second } = logScaledBesselI0(kappa.value);
      return kappa
        .times(misfit)
        .plus(kappa.through(value + LOG_TWO_PI, first, second))
        .scale(-n);
    });
  },
  logTail(tail, y, [mean, kappa]) {
    const [from, to] = tail === "lower" ? [-Math.PI, wrap(y)] : [wrap(y), Math.PI];
    return Math.min(0, logMass(from - mean, to - mean, kappa) - logScaledBesselI0(kappa).value - LOG_TWO_PI);
  },
  mean: ([mean]) => mean,
  // The circular sd, √(−2 log(I₁/I₀)).
  logSd: ([, kappa]) => Math.log(-2 * Math.log1p(logScaledBesselI0(kappa).first)) / 2,
  information([, kappa]) {
    const { first, second } = logScaledBesselI0(kappa);
    return [kappa * (1 + first), 0, 0, second];
  },
  // The trapezoid rule, which converges geometrically on a circle.
  quadrature([mean, kappa]) {
    const step = Math.min(TURN, 20 / Math.sqrt(kappa)) / NODES;
    const angles = Array.from({ length: NODES }, (_, i) => (i + 0.5 - NODES / 2) * step);
    const logScale = logScaledBesselI0(kappa).value + LOG_TWO_PI;
    return {
      x: angles.map((angle) => mean + angle),
      w: angles.map((angle) => step * Math.exp(-kappa * versine(angle) - logScale)),
    };
  },
  starts(points) {
    const centre = direction(points);
    const scatter = meanOf(points, (y) => versine(y - centre)) || 0.5;
    const length = Math.max(0, 1 - scatter);
    return [[centre, (length * (2 - length * length)) / (scatter * (1 + length))]];
  },
  // Rejection from a normal envelope, since versine(θ) ≥ 2θ²/π², or from a flat one if that would be wider.
  sampler([mean, kappa], random) {
    const sd = kappa > 1 ? Math.PI / (2 * Math.sqrt(kappa)) : Infinity;
    return () => {
      for (;;) {
        const angle = kappa > 1 ? sd * normalQuantile(random()) : TURN * (random() - 0.5);
        const logOdds = (angle / sd) ** 2 / 2 - kappa * versine(angle);
        if (Math.abs(angle) <= Math.PI && Math.log(random()) < logOdds) return wrap(mean + angle);
      }
    };
  },
  period: TURN,
  atEdge: "the directions balance exactly, so there is no mean direction",
  onRequest: "It suits angles only, which numbers alone cannot show.",
};
