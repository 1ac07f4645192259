import { Refusal } from "../../refusal";
import { HEAD_CHARACTERS } from "../limits";
import { blank } from "../source";
import { isMissing, isNumber } from "../values/cell";
import { truncated } from "../words";

/** Console output with all but its values blanked out. */
export interface Printed {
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
  /^(?:\d+-element .*:|\d+×\d+ Matrix.*:|Time Series:|Time differences in \w+|(?:Start|End|Frequency) = .*|Levels: .*| *Columns? \d+(?: through \d+| and \d+)?:?) *\r?$/gm;
const R_INDEX = /^(?:##|#>)? *\[(\d+)\](?= +\S)/gm;
const SERIES_FOOTER = /^(?:Freq: [^,\n]+, )?(?:Name: (.{1,200}?), )?(?:Length: \d+, )?dtype: [\w[\]]+\s*$/m;

/** Refuses output that does not show the observations, and blanks out the console's prompts. */
export function withoutPrompts(text: string): string {
  const tail = Math.max(0, text.length - HEAD_CHARACTERS);
  for (const start of new Set([0, tail])) {
    const cut = TRUNCATION.exec(text.slice(start, start + HEAD_CHARACTERS));
    if (cut) throw new Refusal(truncated(cut[0].trim()), { offset: start + cut.index });
  }
  const head = text.slice(0, HEAD_CHARACTERS);
  const scale = /^ +1\.0e[-+]\d+ \*/m.exec(head);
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
  const bannered = head.search(BANNER) >= 0 && !head.includes("Matrix");
  const bare = head.search(BANNER) < 0 ? text : text.replace(BANNER, blank);
  const vector = rVector(bare) ?? pandasSeries(bare) ?? rNamedVector(bare);
  return vector ?? (bannered ? { text: bare } : undefined);
}

export function withoutBanners(text: string): string {
  return text.slice(0, 200).search(BANNER) < 0 ? text : text.replace(BANNER, blank);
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
  const paired = lines.every((words, i) =>
    i % 2 ? words.every(isValue) && words.length === lines[i - 1].length : !words.some(isValue),
  );
  if (!paired || lines.length % 2 || !(lines[0]?.length > 1)) return undefined;
  let index = 0;
  return { text: text.replace(/\S.*/g, (line) => (index++ % 2 ? line : blank(line))) };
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
