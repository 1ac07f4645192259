// Tail probabilities in logs. The libraries give them only as probabilities, which underflow.
import erfcinv from "@stdlib/math-base-special-erfcinv";
import erfcx from "@stdlib/math-base-special-erfcx";
import { asTail, softplus, type Tail } from "./logs";
import { findRoot } from "./roots";
import { logBetaKernel, logGammaKernel } from "./stirling";

const MOST_TERMS = 1_000_000;

/** The series take about √shape terms near the mean. Above this shape, a normal approximation is good to 1e-7. */
const NEAR_NORMAL_FROM = 1e6;

export function normalLogTail(tail: Tail, z: number): number {
  const far = Math.log(erfcx(Math.abs(z) / Math.SQRT2) / 2) - (z * z) / 2;
  return asTail(tail, z < 0 ? "lower" : "upper", far);
}

export function normalQuantile(p: number): number {
  return -Math.SQRT2 * erfcinv(2 * p);
}

/** b₀ + a₁/(b₁ + a₂/(b₂ + …)), term by term. Each convergent A/B is kept with B = 1, which takes one division. */
class ContinuedFraction {
  private previous = 1;
  private previousDenominator = 0;

  constructor(public value: number) {}

  /** Takes the next aₘ and bₘ, and tells whether they still mattered. */
  add(a: number, b: number): boolean {
    const inverse = 1 / (b + a * this.previousDenominator);
    const next = (b * this.value + a * this.previous) * inverse;
    const change = next - this.value;
    this.previous = this.value * inverse;
    this.previousDenominator = inverse;
    this.value = next;
    return Math.abs(change) > 1e-15 * Math.abs(next);
  }
}

/** A tail of the gamma distribution with this shape, at eᶻ times its mean. */
export function gammaLogTail(tail: Tail, shape: number, z: number): number {
  if (shape > NEAR_NORMAL_FROM && Math.abs(z) < 0.1)
    return normalLogTail(tail, 3 * Math.sqrt(shape) * (Math.expm1(z / 3) + 1 / (9 * shape)));
  const x = shape * Math.exp(z);
  if (x === Infinity) return asTail(tail, "upper", -Infinity);
  if (x < shape + 1) {
    // P = kernel · Σ xᵐ/(a(a+1)…(a+m))
    let sum = 1;
    for (let m = 1, term = 1; term > sum * 1e-17; m++) sum += term *= x / (shape + m);
    return asTail(tail, "lower", logGammaKernel(shape, z) + Math.log(sum / shape));
  }
  // Legendre's fraction: Q = kernel/(x + 1 − a + 1(a−1)/(x + 3 − a + 2(a−2)/…))
  const fraction = new ContinuedFraction(x + 1 - shape);
  for (let m = 1; m < MOST_TERMS && fraction.add(m * (shape - m), x + 2 * m + 1 - shape);) m++;
  return asTail(tail, "upper", logGammaKernel(shape, z) - Math.log(fraction.value));
}

/** log I_x(a, b) for x below the mean, by the fraction of DiDonato and Morris. */
function betaLogLower(a: number, b: number, logX: number, logY: number): number {
  const x = Math.exp(logX);
  const y = Math.exp(logY);
  const lambda = a * y - b * x;
  const fraction = new ContinuedFraction((a / (a + 1)) * (lambda + 1));
  // 1/(a + 2m − 1), for this term and the next.
  for (let m = 1, inverse = 1 / (a + 1); m < MOST_TERMS; m++) {
    const next = 1 / (a + 2 * m + 1);
    const part = m * (b - m) * x * inverse;
    const numerator = (a + m - 1) * inverse * (a + b + m - 1) * x * part;
    if (!fraction.add(numerator, m + part + (a + m) * next * (lambda + 1 + m * (1 + y)))) break;
    inverse = next;
  }
  return logBetaKernel(a, b, logX, logY) - Math.log(fraction.value);
}

/** A tail of the beta distribution, at the point with these log odds. */
export function betaLogTail(tail: Tail, a: number, b: number, logOdds: number): number {
  if (Math.min(a, b) > NEAR_NORMAL_FROM) {
    // The log odds are a difference of two log-gamma variates: normal, less the Cornish–Fisher term for their skew.
    const variance = 1 / a + 1 / b;
    const z = (logOdds - Math.log(a / b) + (1 / a - 1 / b) / 2) / Math.sqrt(variance);
    const skew = (1 / b - 1 / a) / Math.sqrt(variance);
    if (Math.abs(z) < 3) return normalLogTail(tail, z - (skew * (z * z - 1)) / 6);
  }
  const logOfLarger = -softplus(-Math.abs(logOdds));
  const logX = logOfLarger + Math.min(logOdds, 0);
  const logY = logOfLarger - Math.max(logOdds, 0);
  return logOdds < Math.log((a + 1) / (b + 1))
    ? asTail(tail, "lower", betaLogLower(a, b, logX, logY))
    : asTail(tail, "upper", betaLogLower(b, a, logY, logX));
}

/** A tail of Student's t with 1/`inverseDf` degrees of freedom: P(T > |t|) = ½ I_x(ν/2, ½) at x = ν/(ν + t²). */
export function studentLogTail(tail: Tail, t: number, inverseDf: number): number {
  if (inverseDf < 1e-20) return normalLogTail(tail, t);
  const logOdds = -Math.log(inverseDf) - 2 * Math.log(Math.abs(t));
  return asTail(tail, t < 0 ? "lower" : "upper", betaLogTail("lower", 0.5 / inverseDf, 0.5, logOdds) - Math.LN2);
}

export function studentQuantile(p: number, inverseDf: number): number {
  const z = normalQuantile(p);
  if (inverseDf === 0 || z === 0 || !Number.isFinite(z)) return z;
  // In log |t| the log tail is nearly straight. The start is the first term of the Cornish–Fisher series.
  const target = Math.log(Math.min(p, 1 - p));
  const excess = (logT: number): number => studentLogTail("upper", Math.exp(logT), inverseDf) - target;
  const start = Math.log(Math.abs(z)) + Math.log1p(((z * z + 1) * inverseDf) / 4);
  const slope = -(Math.abs(z) * (Math.abs(z) + 0.5)) / (1 + z * z * inverseDf);
  return Math.sign(z) * Math.exp(findRoot(excess, { start, slope, unit: 1 }));
}
