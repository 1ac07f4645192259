// What a textbook prints about a model. It is shown to the user, and no fit depends on it.

export const tex = String.raw;

export type Held = Readonly<Record<string, number>>;

/** One component of a sufficient statistic. */
export interface Statistic {
  tex: string;
  combine: "sum" | "min" | "max";
  term(x: number): number;
  /** Its factor of the likelihood in TeX, with # for its value. */
  factor: string;
  /** The one parameter that needs it. Once that is held, the factor is part of h(x). */
  about?: string;
}

/** L(θ) = front(θ) · Π factor(T, θ) · base(x), in TeX. */
export interface Factorisation {
  front: string;
  statistics: Statistic[];
  base?: string;
  /** The front for d events, where a right-censored value adds the same term as an exact one. */
  censoredFront?: string;
}

/** For a model whose likelihood no summary shorter than the ordered sample determines. */
export const NO_REDUCTION = (): undefined => undefined;

export function sum(summand: string, term: Statistic["term"], factor: string, about?: string): Statistic {
  return { tex: tex`\sum ${summand}`, combine: "sum", term, factor, about };
}

export const total = (factor: string, about?: string): Statistic => sum("x_i", (x) => x, factor, about);

export const totalOfLogs = (factor: string, about?: string): Statistic => sum(tex`\log x_i`, Math.log, factor, about);

export function extreme(combine: "min" | "max", factor: string, about: string): Statistic {
  return { tex: `\\${combine} x_i`, combine, term: (x) => x, factor, about };
}

/** For a model in which y(x) is normal, with parameters of these names. `mean` is its value if it is held. */
export function normalFactors(
  [y, of]: [tex: string, of: (x: number) => number],
  sdName: string,
  mean: number | undefined,
): Factorisation {
  const front = tex`(2\pi\sigma^2)^{-n/2}`;
  const spread = tex`e^{-#/(2\sigma^2)}`;
  if (mean !== undefined) return { front, statistics: [sum(tex`(${y}-\mu)^2`, (x) => (of(x) - mean) ** 2, spread)] };
  return {
    front: tex`${front} e^{-n\mu^2/(2\sigma^2)}`,
    statistics: [
      sum(y, of, tex`e^{\mu #/\sigma^2}`),
      sum(y.includes(" ") ? `(${y})^2` : `${y}^2`, (x) => of(x) ** 2, spread, sdName),
    ],
  };
}

export const matrix = (a: string, cross: string, b: string): string =>
  tex`\begin{pmatrix} ${a} & ${cross} \\ ${cross} & ${b} \end{pmatrix}`;
