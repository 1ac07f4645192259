import { Ambiguity } from "../ambiguity";
import type { ReadOptions } from "../types";
import { quote } from "../words";

const ONE = /^(?:1(?:[.,]0*)?|true|t|yes|y|wahr|vrai|ja|oui)$/i;
const ZERO = /^(?:0(?:[.,]0*)?|false|f|no|n|falsch|faux|nein|non)$/i;
const OBSERVED =
  /^(?:fail(?:ed|ure)?|event|observed|exact|uncensored|dead|death|died|deceased|broken?|relapsed?|churned)$/i;
const CENSORED =
  /^(?:[cs+]|(?:right[- _]?)?censor(?:ed)?|suspen(?:ded|sion)|alive|living|running|survived|working|active|ok|withdrawn|lost)$/i;

/** In a column with such a name, 1 may mean either. */
export const MAY_MARK_CENSORED = /(?<!un)censor|\bcens\b|suspend|surviv|alive|running/i;

/** How these cells could mark events: as yes or no, as R's 1 and 2, in words for an end, or in words for censoring itself. */
export function eventCoding(cells: string[]): "flags" | "one and two" | "endings" | "censoring" | undefined {
  const kinds = [...new Set(cells)];
  if (!kinds.length) return undefined;
  if (kinds.every((cell) => ONE.test(cell) || ZERO.test(cell))) return "flags";
  if (kinds.length === 2 && kinds.includes("1") && kinds.includes("2")) return "one and two";
  if (!kinds.every((cell) => /^f$/i.test(cell) || OBSERVED.test(cell) || CENSORED.test(cell))) return undefined;
  return kinds.some((cell) => /censor|suspen/i.test(cell)) ? "censoring" : "endings";
}

/** Tells from a cell of the event column whether the event was observed; undefined if the cell does not say. */
export type EventRule = (text: string) => boolean | undefined;

export function eventRule(name: string, cells: string[], { oneMeans }: ReadOptions): EventRule {
  const hasTwos = eventCoding(cells) === "one and two";
  const hasFlags = cells.some((cell) => ONE.test(cell) || ZERO.test(cell));
  if (!oneMeans && (hasTwos || (hasFlags && MAY_MARK_CENSORED.test(name))))
    throw new Ambiguity(
      hasTwos
        ? `${quote(name)} holds 1 and 2, which do not say whether the event was seen: either may mark a censored value.`
        : `In a column named ${quote(name)}, 1 or yes may mark the censored values or the observed ones.`,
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
    if (hasTwos && text === "2") return !one;
    if (ONE.test(text) || ZERO.test(text)) return ONE.test(text) === one;
    return OBSERVED.test(text) || (CENSORED.test(text) ? false : undefined);
  };
}
