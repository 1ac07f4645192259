// The minimal sufficient statistic of the sample at hand, and the factorisation L(θ) = g(T, θ)·h(x).
import type { Column } from "../data/column";
import type { Fitted } from "../inference/fitted";
import type { Statistic } from "../models/kit/textbook";

export interface Reduction {
  /** `partial`: T stands for the exact values only, and every censored one must be kept beside it. */
  kind: "minimal" | "partial";
  /** Symbols and definitions in TeX. */
  statistics: { symbol: string; definition: string; value: number }[];
  g: string;
  h: string;
}

/** `ordered`: nothing shorter than the ordered sample suffices. `bounds`: no value is exact. `unknown`: the model does not say. */
export type Sufficiency = Reduction | { kind: "ordered" | "bounds" | "unknown" };

function valueOf({ combine, term }: Statistic, columns: Column[]): number {
  if (combine !== "sum") return columns[0][combine];
  let sum = 0;
  for (const { values, weights } of columns)
    for (let i = 0; i < values.length; i++) sum += (weights ? weights[i] : 1) * term(values[i]);
  return sum;
}

export function sufficiencyOf({ model, data, fixed }: Fitted): Sufficiency {
  if (data.sample.resolution !== undefined) return { kind: "bounds" };
  if (!model.sufficient) return { kind: "unknown" };
  const factors = model.sufficient(fixed);
  if (!factors) return { kind: "ordered" };
  const { exact, above } = data.parts;
  const censoredFront = data.censored > 0 && data.censored === above.n ? factors.censoredFront : undefined;
  if (exact.n === 0 && !censoredFront) return { kind: "bounds" };

  const isNeeded = ({ about }: Statistic): boolean => about === undefined || !Object.hasOwn(fixed, about);
  const needed = factors.statistics.filter(isNeeded);
  const statistics = needed.map((statistic, i) => ({
    symbol: needed.length > 1 ? `T_${i + 1}` : "T",
    definition: statistic.tex,
    value: valueOf(statistic, censoredFront ? [exact, above] : [exact]),
  }));
  const g = needed.map(({ factor }, i) => factor.replaceAll("#", statistics[i].symbol));
  const h = factors.statistics.filter((one) => !isNeeded(one)).map(({ factor, tex }) => factor.replaceAll("#", tex));
  if (factors.base) h.push(censoredFront ? factors.base.replace("\\prod", "\\prod_{\\text{events}}") : factors.base);
  if (censoredFront) statistics.unshift({ symbol: "d", definition: "\\text{events}", value: exact.n });
  return {
    kind: data.censored > 0 && !censoredFront ? "partial" : "minimal",
    statistics,
    g: [censoredFront ?? factors.front, ...g].filter(Boolean).join("\\,"),
    h: h.join("\\,") || "1",
  };
}
