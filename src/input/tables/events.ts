import { Ambiguity } from "../ambiguity";
import type { ReadOptions } from "../types";
import { quote } from "../words";

const ONE = /^(?:1(?:[.,]0*)?|true|t|yes|y|wahr|vrai|ja|oui)$/i;
const ZERO = /^(?:0(?:[.,]0*)?|false|f|no|n|falsch|faux|nein|non)$/i;
const OBSERVED =
  /^(?:fail(?:ed|ure)?|event|observed|exact|uncensored|dead|death|died|deceased|broken?|relapsed?|churned)$/i;
const CENSORED =
  /^(?:[cs+]|(?:right[- _]?)?censor(?:ed)?|suspen(?:ded|sion)|alive|living|running|survived|working|active|ok|withdrawn|lost)$/i;

/** Tells from a cell of the event column whether the event was observed; undefined if the cell does not say. */
export type EventRule = (text: string) => boolean | undefined;

export function eventRule(name: string, cells: string[], { oneMeans }: ReadOptions): EventRule {
  if (
    !oneMeans &&
    /censor|suspend|surviv|alive|running/i.test(name) &&
    !/uncensor/i.test(name) &&
    cells.some((cell) => ONE.test(cell) || ZERO.test(cell))
  )
    throw new Ambiguity(
      `In a column named ${quote(name)}, 1 or yes may mark the censored values or the observed ones.`,
      [
        { label: "1 marks a censored value", options: { oneMeans: "censored" } },
        { label: "1 marks an observed value", options: { oneMeans: "observed" } },
      ],
    );
  const one = oneMeans !== "censored";
  // F is a failure beside S or C, and false beside T. Alone it could be either.
  const hasCell = (pattern: RegExp): boolean => cells.some((cell) => pattern.test(cell));
  const letterF = hasCell(/^t$/i) ? !one : hasCell(/^[sc]$/i) || undefined;
  return (text) => {
    if (/^f$/i.test(text)) return letterF;
    if (ONE.test(text) || ZERO.test(text)) return ONE.test(text) === one;
    return OBSERVED.test(text) || (CENSORED.test(text) ? false : undefined);
  };
}
