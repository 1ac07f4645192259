// Log-gamma functions with the large, cancelling part taken out, so that they hold for any size of argument.
import digamma from "@stdlib/math-base-special-digamma";
import gammaln from "@stdlib/math-base-special-gammaln";
import trigamma from "@stdlib/math-base-special-trigamma";
import { Jet } from "./jet";
import { expm1mx, LOG_TWO_PI } from "./logs";

/** B₂ₖ/(2k(2k − 1)), the coefficients of Stirling's series. */
const SERIES = [1 / 12, -1 / 360, 1 / 1260, -1 / 1680, 1 / 1188, -691 / 360360, 1 / 156, -3617 / 122400];
const SERIES_FROM = 12;

/** S(a) = log Γ(a) − (a − ½) log a + a − ½ log 2π. */
function stirlingError(a: number): number {
  if (a < SERIES_FROM) return gammaln(a) - (a - 0.5) * Math.log(a) + a - LOG_TWO_PI / 2;
  return SERIES.reduceRight((sum, coefficient) => sum / (a * a) + coefficient) / a;
}

/** S(1/φ), which is smooth at φ = 0. */
export function stirlingErrorOfInverse(inverse: Jet): Jet {
  const phi = inverse.value;
  const a = 1 / phi;
  if (a < SERIES_FROM) {
    const first = digamma(a) - Math.log(a) + phi / 2;
    const second = trigamma(a) - phi - (phi * phi) / 2;
    return inverse.through(stirlingError(a), -a * a * first, a * a * a * (a * second + 2 * first));
  }
  let first = 0;
  let second = 0;
  for (let k = SERIES.length - 1; k >= 0; k--) {
    first = first * phi * phi + (2 * k + 1) * SERIES[k];
    if (k > 0) second = second * phi * phi + (2 * k + 1) * 2 * k * SERIES[k];
  }
  return inverse.through(stirlingError(a), first, second * phi);
}

/** S(x + 1/φ) − S(1/φ). */
export function stirlingErrorStep(x: number, phi: Jet): Jet {
  return stirlingErrorOfInverse(phi.over(phi.scale(x).shift(1))).minus(stirlingErrorOfInverse(phi));
}

/** Σ log(1 + jφ) over j < x, that is log Γ(x + 1/φ) − log Γ(1/φ) + x log φ. */
export function logRising(x: number, phi: Jet): Jet {
  if (x === 0) return new Jet(0);
  const t = phi.scale(x);
  const leading = t.log1pOverSelf().shift(-1).scale(x);
  return leading.plus(t.log1p().scale(x - 0.5)).plus(stirlingErrorStep(x, phi));
}

/** log(aᵃ e⁻ᵃ/Γ(a)). */
const logGammaPeak = (a: number): number => (Math.log(a) - LOG_TWO_PI) / 2 - stirlingError(a);

// The kernels are called for many points with the same shapes, so what depends only on those is kept.
const lastGamma = { a: NaN, peak: NaN };
const lastBeta = { a: NaN, b: NaN, peak: NaN, logMean: NaN, logRest: NaN };

/** log(xᵃ e⁻ˣ/Γ(a)), at x = a·eᶻ. */
export function logGammaKernel(a: number, z: number): number {
  if (a !== lastGamma.a) lastGamma.peak = logGammaPeak((lastGamma.a = a));
  return lastGamma.peak - a * expm1mx(z);
}

/** log(xᵃ (1 − x)ᵇ/B(a, b)), given log x and log(1 − x). */
export function logBetaKernel(a: number, b: number, logX: number, logComplement: number): number {
  const last = lastBeta;
  if (a === last.b && b === last.a && a !== b) return logBetaKernel(b, a, logComplement, logX);
  if (a !== last.a || b !== last.b) {
    [last.a, last.b] = [a, b];
    last.peak = logGammaPeak(a) + logGammaPeak(b) - logGammaPeak(a + b);
    last.logMean = -Math.log1p(b / a);
    last.logRest = -Math.log1p(a / b);
  }
  return last.peak - a * expm1mx(logX - last.logMean) - b * expm1mx(logComplement - last.logRest);
}

/** log(C(n, k)·pᵏ·qⁿ⁻ᵏ), given log p and log q. */
export function binomialLogMass(n: number, k: number, logP: number, logQ: number): number {
  if (k === 0 || k === n) return n && n * (k === 0 ? logQ : logP);
  return logBetaKernel(k + 1, n - k + 1, logP, logQ) - logP - logQ - Math.log1p(n);
}

/** log of the binomial coefficient. */
export function logChoose(n: number, k: number): number {
  if (k === 0 || k === n) return 0;
  const [logP, logQ] = [Math.log(k / n), Math.log1p(-k / n)];
  return binomialLogMass(n, k, logP, logQ) - k * logP - (n - k) * logQ;
}
