import { type Expansion, LOG_TWO_PI } from "./logs";

const ASYMPTOTIC_FROM = 20;

/** log(e^(−κ) I₀(κ)) with its derivatives. */
export function logScaledBesselI0(kappa: number): Expansion {
  let sum = 1;
  let first = 0;
  let second = 0;
  if (kappa < ASYMPTOTIC_FROM) {
    // I₀ = Σ (κ²/4)ᵐ/(m!)²; `term` is the mth term over κ², which keeps the derivatives finite at 0.
    for (let m = 1, term = 0.25; term > 1e-20 * second; m++, term *= (kappa * kappa) / (4 * m * m)) {
      sum += term * kappa * kappa;
      first += 2 * m * term * kappa;
      second += 2 * m * (2 * m - 1) * term;
    }
    return { value: Math.log(sum) - kappa, first: first / sum - 1, second: second / sum - (first / sum) ** 2 };
  }
  // e^(−κ) I₀ √(2πκ) ~ Σ ((2m − 1)!!)²/(m! (8κ)ᵐ)
  for (let m = 1, term = 1; term > 1e-18 && m < 2 * ASYMPTOTIC_FROM; m++) {
    term *= (2 * m - 1) ** 2 / (8 * kappa * m);
    sum += term;
    first -= (m * term) / kappa;
    second += (m * (m + 1) * term) / (kappa * kappa);
  }
  return {
    value: Math.log(sum) - (LOG_TWO_PI + Math.log(kappa)) / 2,
    first: first / sum - 0.5 / kappa,
    second: second / sum - (first / sum) ** 2 + 0.5 / (kappa * kappa),
  };
}
