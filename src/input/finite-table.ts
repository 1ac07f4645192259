// Reads a table of probabilities: a row for each parameter value, and a column for each outcome.
import Fraction from "fraction.js";
import { exactOf, type FiniteModel } from "../engine/finite";
import { Refusal } from "../refusal";
import { lineEnd, located, locator } from "./source";
import { BARRED_ROWS, delimitedRows, SPACED_ROWS } from "./tables/fields";
import type { Field, RowAt } from "./tables/table";
import type { Part } from "./types";
import { counted, quote } from "./words";

export const MOST_FINITE_CHARACTERS = 200_000;
const MOST_ROWS = 300;
const MOST_OUTCOMES = 300;

/** A row of doubles, as a program prints them, is off by less than this. */
const ROUNDING = new Fraction(1, 1e9);
const DECIMAL = /^(-?)(\d{0,20})(?:[.,](\d{0,25}))?(?:e([-+]?\d{1,2}))? ?(%?)$/i;
const RATIO = /^(-?\d{1,20}) ?[/⁄] ?(0*[1-9]\d{0,19})$/;
const TOTAL = /^(?:total|sum|Σ)$/i;

/** In order of preference. */
const FORMATS = [delimitedRows("\t"), BARRED_ROWS, delimitedRows(";"), delimitedRows(","), SPACED_ROWS];

/** 1/4, ¼, \frac{1}{4}, 0.25, 0,25, 2.5e-1 or 25%, exactly. */
function parseProbability(cell: string): Fraction | undefined {
  const text = cell
    .normalize("NFKC")
    .replace("−", "-")
    .replace(/^\$(.*)\$$/, "$1")
    .replace(/^\\[dt]?frac\{(\d+)\}\{(\d+)\}$/, "$1/$2");
  const ratio = RATIO.exec(text);
  if (ratio) return new Fraction(BigInt(ratio[1]), BigInt(ratio[2]));
  const [, sign, whole = "", decimals = "", exponent = "0", percent] = DECIMAL.exec(text) ?? [];
  if (!whole && !decimals) return undefined;
  const power = Number(exponent) - decimals.length - (percent ? 2 : 0);
  return new Fraction(BigInt(sign + whole + decimals)).mul(new Fraction(10).pow(power));
}

const probabilitiesIn = (row: Field[]): number => row.slice(1).filter(({ text }) => parseProbability(text)).length;

/** The rows with several cells. Lines of other text may come before them, and end a Markdown table. */
function rowsOf(text: string, rowAt: RowAt): Field[][] {
  const rows: Field[][] = [];
  for (let at = 0; at < text.length;) {
    const row = rowAt(text, at);
    if (!row) throw new Refusal("A quotation mark is never closed.", { offset: at });
    if (row.last && rows.length > 0) break;
    const fields = (row.fields as Field[]).slice(0, row.fields.findLastIndex((field) => field?.text) + 1);
    if (row.skip === undefined && fields.length > 1) rows.push(fields);
    at = row.last ? lineEnd(text, at) + 1 : row.end;
  }
  return rows;
}

/** The header and the rows below it, split in the way that finds the most probabilities. */
function splitTable(text: string): [Field[], Field[][]] {
  const score = (rows: Field[][]): number => rows.reduce((sum, row) => sum + probabilitiesIn(row), 0);
  const splits = FORMATS.map(({ rowAt }) => rowsOf(text, rowAt));
  const rows = splits.slice(0, -1).reduce((best, split) => (score(split) > score(best) ? split : best));
  const chosen = rows.length > 1 && score(rows) > 0 ? rows : splits.at(-1)!;
  // The header is the line above the first row of probabilities. Outcomes may be numbers too, such as 1, 2, 3.
  const start = chosen.findIndex(
    (row, i) =>
      i > 0 &&
      probabilitiesIn(row) * 2 >= row.length - 1 &&
      !(
        isNumbering(row) &&
        (row.length > 3 || ![0, 1].includes(row.length - chosen[i - 1].length)) &&
        i + 1 < chosen.length
      ),
  );
  if (start < 0)
    throw new Refusal(
      "There is no table of probabilities here. It needs a header that names the outcomes, then a row for each parameter value: its label and its probabilities.",
    );
  return [chosen[start - 1], chosen.slice(start)];
}

/** Distinct whole numbers. More than two of them cannot be probabilities. */
function isNumbering([, ...cells]: Field[]): boolean {
  const names = cells.map(({ text }) => text);
  return names.every((name) => /^-?\d+$/.test(name)) && new Set(names).size === names.length;
}

function refuseRepeats(fields: Field[], what: string): void {
  const repeat = fields.find(({ text }, i) => !text || fields.findIndex((other) => other.text === text) < i);
  if (!repeat) return;
  const message = repeat.text ? `There are two ${what}s named ${quote(repeat.text)}.` : `This ${what} has no name.`;
  throw new Refusal(message, { offset: repeat.at });
}

function readRow([label, ...cells]: Field[], count: number, width: number): FiniteModel["rows"][number] {
  const name = `Row ${quote(label.text)}`;
  if (cells.length < count || cells.length > width)
    throw new Refusal(`${name} has ${counted(cells.length, "cell(s)")} for ${counted(count, "outcome(s)")}.`, {
      offset: label.at,
    });
  const probabilities = cells.slice(0, count).map(({ text, at }) => {
    const probability = parseProbability(text);
    if (probability?.gte(0) && probability.lte(1)) return probability;
    throw new Refusal(`${name} has ${text ? quote(text) : "an empty cell"} where a probability belongs.`, {
      offset: at,
    });
  });
  const sum = probabilities.reduce((total, probability) => total.add(probability));
  if (sum.sub(1).abs().lte(ROUNDING)) return { label: label.text, probabilities };
  const hint = sum.sub(1).abs().lt(0.02) ? " If the figures are rounded, write them as fractions, such as 1/3." : "";
  const shown = cells.some(({ text }) => /[.,%]/.test(text)) ? exactOf(sum).value : exactOf(sum).text;
  throw new Refusal(`${name} sums to ${shown}, not 1.${hint}`, { offset: label.at });
}

/** A first row that is itself a distribution in fractions is no header. */
function refuseHeaderless(header: Field[]): void {
  const cells = header.slice(1).map(({ text }) => parseProbability(text));
  if (!header[0].text || !cells.every((cell) => cell !== undefined) || cells.every(({ d }) => d === 1n)) return;
  if (
    cells
      .reduce((sum, cell) => sum.add(cell))
      .sub(1)
      .abs()
      .lte(ROUNDING)
  )
    throw new Refusal("This row holds probabilities. Add a header above it that names the outcomes.", {
      offset: header[0].at,
    });
}

export function readFiniteModel(parts: Part[]): FiniteModel {
  const text = parts.map((part) => part.text).join("\n");
  if (text.length > MOST_FINITE_CHARACTERS) throw new Refusal("A finite model may have up to 200,000 characters.");
  return located(locator(parts), () => {
    const [header, rows] = splitTable(text);
    // The corner cell may be left out.
    const names = rows.every((row) => row.length === header.length + 1) && header[0].text ? header : header.slice(1);
    const outcomes = TOTAL.test(names.at(-1)!.text) ? names.slice(0, -1) : names;
    if (rows.length > MOST_ROWS || outcomes.length > MOST_OUTCOMES)
      throw new Refusal(`A finite model may have up to ${MOST_ROWS} rows and ${MOST_OUTCOMES} outcomes.`);
    if (outcomes.length === 0) throw new Refusal("The header names no outcome.", { offset: header[0].at });
    refuseHeaderless(header);
    refuseRepeats(outcomes, "outcome");
    refuseRepeats(
      rows.map(([label]) => label),
      "row",
    );
    return {
      outcomes: outcomes.map((outcome) => outcome.text),
      rows: rows.map((row) => readRow(row, outcomes.length, names.length)),
    };
  });
}
