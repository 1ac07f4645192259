import { Refusal } from "../../refusal";
import { HEAD_CHARACTERS } from "../limits";
import { blank } from "../source";
import { isMissing, isNumber } from "../values/cell";
import { truncated } from "../words";

/** Console output with all but its values blanked out. */
interface Printed {
  text: string;
  name?: string;
}

const TRUNCATION =
  /reached (?:getOption|'max')|^#.{1,6}\d[\d,]* more rows|^[ \t]*\.{2,3}(?: +\.{2,3})* *\r?$|^ *⋮|^ {2,}\.\.\. +$/m;
const SUMMARY =
  /^count +\d.*\n(?:mean|unique) .*\n(?:std|top|min) |Min\. .{0,40}1st Qu\.|^ *0% +25% +50% +75%|^ *Min\. +:/m;
const PROMPT = /^(?:>>>|julia>|>>|In \[\d+\]:|> (?=[a-zA-Z])).*|^Out ?\[\d+\]:|^(?:>>>|>) *\r?$/gm;
/** Lines that R, Julia and MATLAB print around a vector. */
const BANNER =
  /^(?:\d+-element .*:|\d+×\d+ (?:Matrix.*:|DataFrame)| *1×\d+ [a-z\d]+ (?:row vector|array)|\[\d+ rows x \d+ columns\]|Time Series:|Time differences in \w+|(?:Start|End|Frequency) = .*|Levels: .*| *Columns? \d+(?: through \d+| and \d+)?:?) *\r?$/gm;
const R_INDEX = /^(?:##|#>)? *\[(\d+)\](?= +\S)/gm;
const R_COLUMNS = /^(?: +\[,\d+\])+ *\r?$/gm;
/** The row numbers of a DataFrame, and its line of types. */
const JULIA_MARGIN = /^ *(?:Row|\d+) +│|^ +│.*/gm;
const SERIES_FOOTER = /^(?:Freq: [^,\n]+, )?(?:Name: (.{1,200}?), )?(?:Length: \d+, )?dtype: [\w[\]]+\s*$/m;

/** Refuses output that does not show the observations, and blanks out the console's prompts. */
export function withoutPrompts(text: string): string {
  const tail = Math.max(0, text.length - HEAD_CHARACTERS);
  for (const start of new Set([0, tail])) {
    const cut = TRUNCATION.exec(text.slice(start, start + HEAD_CHARACTERS));
    if (cut) throw new Refusal(truncated(cut[0].trim()), { offset: start + cut.index });
  }
  const head = text.slice(0, HEAD_CHARACTERS);
  const scale = /^ +1\.0e[-+]\d+ +\*/m.exec(head);
  if (scale)
    throw new Refusal("These values are printed with a common factor. Print them with format long g.", {
      offset: scale.index,
    });
  const summary = SUMMARY.exec(head);
  if (summary)
    throw new Refusal("These are summary statistics, not observations. Select the values themselves.", {
      offset: summary.index,
    });
  return head.search(PROMPT) < 0 ? text : text.replace(PROMPT, blank);
}

/** Recognises a printed vector whose indices or labels are not data. */
export function printedVector(text: string): Printed | undefined {
  const head = text.slice(0, HEAD_CHARACTERS);
  const bannered = head.search(BANNER) >= 0 && !/Matrix|DataFrame|rows x/.test(head);
  refuseWrappedMatrix(head);
  const bare = head.search(BANNER) < 0 ? text : text.replace(BANNER, blank);
  const vector = rVector(bare) ?? pandasSeries(bare) ?? rNamedVector(bare);
  return vector ?? (bannered ? { text: bare } : undefined);
}

/** A matrix that is wider than the console is printed in blocks, which would be read as further rows or values. */
function refuseWrappedMatrix(head: string): void {
  const second = [...head.matchAll(R_COLUMNS)].at(1) ?? /^ *Columns \d+ through.*\s+\S.*\r?\n *[-\d]/m.exec(head);
  if (second)
    throw new Refusal("This matrix is printed in several blocks. Print one row or column of it.", {
      offset: second.index,
    });
}

/** Blanks out what consoles print around a matrix or a data frame. */
export function withoutBanners(text: string): string {
  const head = text.slice(0, 400);
  const ends = `${head}\n${text.slice(-100)}`;
  const bare = ends.search(BANNER) < 0 ? text : text.replace(BANNER, blank);
  if (head.search(R_COLUMNS) >= 0) return bare.replace(R_COLUMNS, blank).replace(/^ *\[\d+,\]/gm, blank);
  return /^ *Row +│/m.test(head) ? bare.replace(JULIA_MARGIN, blank) : bare;
}

/** The matrix alone, if an indented line of names lies above rows that each start with a label. */
export function withoutRowLabels(text: string): string {
  const [names, ...rows] = (text.slice(0, HEAD_CHARACTERS).match(/^.*\S/gm) ?? [""]).slice(0, 5);
  const width = (line: string): number => line.trim().split(/ +/).length;
  const isLabelled = /^ +\p{L}/u.test(names) && rows.length > 0 && rows.every((row) => width(row) === width(names) + 1);
  return isLabelled ? text.replace(names, blank).replace(/^ *\S+/gm, blank) : text;
}

function rVector(text: string): Printed | undefined {
  const firstLine = /\S.*/.exec(text.slice(0, HEAD_CHARACTERS))?.[0] ?? "";
  if (firstLine.search(R_INDEX) !== 0 || !/\] +"?(?:[-<>\d]|NA|TRUE|FALSE|Inf)[^\s:]*(?:\s|$)/.test(firstLine))
    return undefined;
  let expected: number | undefined;
  const values = text.replace(
    /^(?:##|#>)? *\[(\d+)\]( +\S.*)/gm,
    (line, index: string, rest: string, offset: number) => {
      if (expected !== undefined && Number(index) !== expected)
        throw new Refusal(
          `The index [${index}] should be [${expected}]: lines are missing, or another vector starts.`,
          {
            offset,
          },
        );
      expected = Number(index) + rest.trim().split(/ +/).length;
      return blank(line.slice(0, -rest.length)) + rest;
    },
  );
  return { text: values };
}

/** Lines of names, each above a line of as many values. One such pair could as well be a table with a single row. */
function rNamedVector(text: string): Printed | undefined {
  if (text.length > HEAD_CHARACTERS || /[,;|\t]/.test(text)) return undefined;
  const lines = (text.match(/\S.*/g) ?? []).map((line) => line.trim().split(/ +/));
  const isValue = (word: string): boolean => isNumber(word) || isMissing(word);
  const paired = lines.every(
    (words, i) => i % 2 === 0 || (words.every(isValue) && words.length === lines[i - 1].length),
  );
  if (!paired || lines.length % 2 || !(lines[0]?.length > 1)) return undefined;
  const [names, values] = [0, 1].map((parity) => lines.filter((_, i) => i % 2 === parity).flat());
  if (names.some(isValue) && !areNumberedNames(names, values, text)) return undefined;
  let index = 0;
  return { text: text.replace(/\S.*/g, (line) => (index++ % 2 ? line : blank(line))) };
}

/** Residuals are named by their row numbers, and the counts from table() by their values. R ends such lines with a space. */
function areNumberedNames(names: string[], values: string[], text: string): boolean {
  const isWhole = (word: string): boolean => /^\d+$/.test(word);
  const isRising = names.every((name, i) => isWhole(name) && (i === 0 || Number(name) > Number(names[i - 1])));
  const [first, second] = text.match(/^.*\S/gm)!;
  if (!isRising || names.length < 3 || first.length !== second.length || /\S\r?\n/.test(text)) return false;
  if (!values.every(isWhole)) return true;
  // Two lines are offered as the rows of a matrix.
  if (text.trim().split("\n").length === 2) return false;
  throw new Refusal("These may be the frequencies from table(), not observations. Print the values themselves.");
}

function pandasSeries(text: string): Printed | undefined {
  const tail = Math.max(0, text.length - 1000);
  const footer = SERIES_FOOTER.exec(text.slice(tail));
  if (footer ? text.slice(tail + footer.index + footer[0].length).trim() : !isIndexedFromZero(text)) return undefined;
  const body = footer ? text.slice(0, tail + footer.index) : text;
  if (/^(?:count|proportion)$/.test(footer?.[1] ?? "") && !countsUp(body))
    throw new Refusal("These are the frequencies from value_counts(), not observations. Print the values themselves.", {
      offset: tail + footer!.index,
    });
  let first = true;
  const values = body.replace(/\S.*/g, (line) => {
    const gap = line.trimEnd().lastIndexOf("  ");
    const value = line.slice(gap + 1).trim();
    const isIndexName =
      first &&
      /^\p{L}[^:]*$/u.test(value) &&
      !isMissing(value) &&
      !isNumber(value) &&
      (gap < 0 || /^\p{L}/u.test(line));
    first = false;
    if (isIndexName) return blank(line);
    return gap < 0 ? line : blank(line.slice(0, gap)) + line.slice(gap);
  });
  return { text: values, name: footer?.[1] };
}

function countsUp(text: string): boolean {
  const lines = text.slice(0, HEAD_CHARACTERS).trim().split("\n", 100);
  return lines.length > 2 && lines.every((line, i) => new RegExp(String.raw`^${i} {3,}\S+\s*$`).test(line));
}

/** A Series selected without its footer. With whole numbers it could as well be a table of frequencies. */
function isIndexedFromZero(text: string): boolean {
  return countsUp(text) && /\d\.\d/.test(text.slice(0, 2000));
}
