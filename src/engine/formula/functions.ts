import gammaln from "@stdlib/math-base-special-gammaln";
import { expit, logit } from "../math/logs";
import type { Operator } from "./parse";

/** Γ(x), by the reflection formula below 0. */
function gamma(x: number): number {
  return x > 0 ? Math.exp(gammaln(x)) : Math.PI / (Math.sin(Math.PI * x) * Math.exp(gammaln(1 - x)));
}

export const FUNCTIONS: ReadonlyMap<string, (x: number) => number> = new Map(
  Object.entries({
    exp: Math.exp,
    expm1: Math.expm1,
    log: Math.log,
    ln: Math.log,
    log10: Math.log10,
    log2: Math.log2,
    log1p: Math.log1p,
    sqrt: Math.sqrt,
    abs: Math.abs,
    sin: Math.sin,
    cos: Math.cos,
    tan: Math.tan,
    atan: Math.atan,
    sinh: Math.sinh,
    cosh: Math.cosh,
    tanh: Math.tanh,
    gamma,
    lgamma: gammaln,
    logit,
    expit,
  }),
);

export const CONSTANTS: ReadonlyMap<string, number> = new Map(Object.entries({ pi: Math.PI, π: Math.PI, e: Math.E }));

export const OPERATORS: Record<Operator, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "^": (a, b) => a ** b,
};
