import { Ambiguity } from "../ambiguity";
import type { Companion } from "../types";
import { parseCell } from "../values/cell";
import { quote } from "../words";
import { eventCoding, MAY_MARK_CENSORED } from "./events";
import { cellsOf, columnsOf, type Table } from "./table";

/** Matches a name that has one of these words, or its plural. */
const naming = (words: string): RegExp => new RegExp(`\\b(?:${words.replaceAll(" ", "|")})s?\\b`);

const LIFETIME = naming(
  "hour hr h day week month year cycle mile mileage km life lifetime lifespan survival futime tenure ttf",
);
const TIME = naming("time t duration age minute min second sec followup runtime uptime");
const EVENT = naming("event observed uncensored");
const ENDING = naming("fail failed failure dead death died broke broken churn churned relapse relapsed");
const STATUS = naming("status state outcome delta");
const FREQUENCY = /^(?:(?:abs(?:olute)?|observed) )?freq(?:uency|uencies)?$|^occurrences$/;
const COUNT = /^(?:n|counts?|number|num|qty|quantity|cases|tally)$|^(?:n|num|number|no) (?:of )?\w+$/;
const INDEX = naming(
  "id index idx i no row run trial step epoch iter iteration rank t x time day week month year hour",
);
/** A longer table is more likely a series than a tally. */
const MOST_CLASSES = 100;
const BOUNDS: [lower: RegExp, upper: RegExp, sure: boolean][] = [
  [naming("lower"), naming("upper"), true],
  [naming("left l"), naming("right r"), false],
  [naming("low lo from"), naming("high hi to"), false],
];

/** `timeToFailure (h)` becomes `time to failure h`. */
const wordsIn = (name: string): string =>
  name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim()
    .toLowerCase();

const numbersIn = ({ sample }: Table, column: number): number[] =>
  cellsOf(sample, column).map((cell) => parseCell(cell, "thousands")?.value ?? NaN);

const isWhole = (x: number): boolean => Number.isInteger(x) && x >= 0;

/** True if the column surely has the role, false if it may, and undefined if nothing suggests it. `others` hold numbers too. */
type Evidence = (table: Table, value: number, column: number, others: number[]) => boolean | undefined;

const marksEvents: Evidence = (table, value, column, others) => {
  const [valueName, name] = [table.names[value], table.names[column]].map(wordsIn);
  const cells = cellsOf(table.sample, column);
  const coding = eventCoding(cells);
  const saysEvent = EVENT.test(name);
  const saysEnding = ENDING.test(name) || coding === "endings";
  const isClear =
    coding === "censoring" || (coding !== undefined && coding !== "one and two" && !MAY_MARK_CENSORED.test(name));
  const isNamed = saysEvent || saysEnding || MAY_MARK_CENSORED.test(name) || coding === "censoring";
  // A mistyped cell, or a third outcome, leaves a doubt and does not hide the column.
  const isMostlyCoded = coding !== undefined || cells.filter((cell) => eventCoding([cell])).length * 2 > cells.length;
  if (!isMostlyCoded) return undefined;
  const isLifetime = LIFETIME.test(valueName);
  // Of `hours, volts, failed`, only the hours are censored.
  if (!isLifetime && !TIME.test(valueName)) return isNamed && others.length === 0 ? false : undefined;
  if (!isNamed) return STATUS.test(name) ? false : undefined;
  // A request that "failed" after some time is no lifetime that ended.
  return isClear && (isLifetime || saysEvent || coding === "censoring");
};

const holdsFrequencies: Evidence = (table, value, column, others) => {
  const [valueName, name] = [table.names[value], table.names[column]].map(wordsIn);
  const isNamed = FREQUENCY.test(name) || COUNT.test(name);
  const [values, counts] = [numbersIn(table, value), numbersIn(table, column)];
  if (!counts.length || !counts.every(isWhole)) return undefined;
  const isSorted = values.every((x, i) => i === 0 || x >= values[i - 1]);
  const isIndex = INDEX.test(valueName);
  // A frequency may be in hertz, but then it is not beside sorted values.
  if (FREQUENCY.test(name))
    return others.length > 0 && (!isSorted || isIndex) ? undefined : isSorted || /^values?$/.test(valueName);
  if (isNamed && others.length > 0) return isSorted && !isIndex ? false : undefined;
  if (isNamed) return isSorted && (!isIndex || LIFETIME.test(valueName)) && values.length < MOST_CLASSES;
  // Nobody's sample is 0, 1, 2, 3, each once: these are the classes of a tally, or else an index.
  const [first, , third] = values;
  const isTally = isSorted && new Set(values).size === values.length && values.every(isWhole) && third - first <= 4;
  if (!isTally || isIndex || first > 20) return undefined;
  return others.length === 0 && first <= 1 && third - first === 2 && values.length < MOST_CLASSES;
};

const holdsUpperBounds: Evidence = (table, value, column) => {
  const [valueName, name] = [table.names[value], table.names[column]].map(wordsIn);
  const pair = BOUNDS.find(
    ([lower, upper]) => lower.test(valueName) && valueName.replace(lower, "|") === name.replace(upper, "|"),
  );
  const isAbove = table.sample.some(
    ({ fields }) => parseFloat(fields[value]?.text ?? "") > parseFloat(fields[column]?.text ?? ""),
  );
  return isAbove ? undefined : pair?.[2];
};

const EVIDENCE = { upper: holdsUpperBounds, event: marksEvents, weights: holdsFrequencies };

/** The columns that seem to belong with the values, judging by names and first rows. `taken` ones have a role already. */
export function companionsOf(table: Table, value: number, taken: (number | undefined)[] = []): Companion[] {
  if (table.kind === "log" || (table.kind === "grid" && !table.header)) return [];
  const { names } = table;
  let free = [...names.keys()].filter((column) => names[column] && column !== value && !taken.includes(column));
  const numeric = new Set(columnsOf(table).flatMap(({ name, numeric }) => (numeric ? [name] : [])));
  const found: Companion[] = [];
  for (const role of ["upper", "event", "weights"] as const) {
    if (role === "event" && found.length) continue;
    const measures = free.filter((column) => numeric.has(names[column]) && !/\bid$/.test(wordsIn(names[column])));
    const candidates = free.flatMap((column) => {
      const sure = EVIDENCE[role](
        table,
        value,
        column,
        measures.slice(0, 2).filter((other) => other !== column),
      );
      return sure === undefined ? [] : [{ role, column: names[column], sure }];
    });
    const sure = candidates.filter((candidate) => candidate.sure);
    const kept = sure.length === 1 ? sure : candidates.map((candidate) => ({ ...candidate, sure: false }));
    found.push(...kept);
    free = free.filter((column) => !kept.some((candidate) => candidate.column === names[column]));
  }
  return found;
}

/** What a column may do for the values, the choice that it does, and the choice that none does. */
const wordingOf = (values: string): Record<Companion["role"], [doubt: string, use: string, none: string]> => ({
  event: [`say which values of ${quote(values)} are censored`, `Censor ${values} by`, "No value is censored"],
  weights: [`say how often each value of ${quote(values)} occurred`, `Weight ${values} by`, "Each row counts once"],
  upper: [`hold the upper bounds of ${quote(values)}`, `Bound ${values} by`, "The values are exact"],
});

/** What a companion may mean for the column of values, as a sentence. */
export const doubtAbout = ({ role, column }: Companion, values: string): string =>
  `The column ${quote(column)} may ${wordingOf(values)[role][0]}.`;

/** Asks which of the candidates for one role has it, if any does. */
export function companionAmbiguity(candidates: Companion[], values: string): Ambiguity {
  const [{ role }] = candidates;
  const [, use, none] = wordingOf(values)[role];
  return new Ambiguity(doubtAbout(candidates[0], values), [
    ...candidates.map(({ column }) => ({ label: `${use} ${column}`, options: { [role]: column } })),
    { label: none, options: { [role]: "" } },
  ]);
}
