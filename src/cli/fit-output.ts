// What `fit` prints.
import {
  estimateOf,
  type Fit,
  type Fitted,
  type Ranked,
  type Ranking,
  summarize,
  summarizeChecked,
  type SummaryOptions,
} from "../engine";
import type { Reading } from "../input";
import { unlessRefused } from "../refusal";
import { toJson } from "../report/json";
import { labelsOf, tiedLabels } from "../report/labels";
import { RANKING_HEADER, rankingRow, standingOf } from "../report/ranking";
import { readAs, readingNote } from "../report/reading";
import { leftOutNote } from "../report/sentences";
import { alignColumns } from "../report/text";
import { answerAsText } from "../report/verdict";

export interface Outcome {
  reading: Reading;
  fitted: Fitted;
  /** Absent if the model was named. */
  ranking?: Ranking;
}

/** A runner-up may lack a quantity that the default has, as the Cauchy lacks a mean. */
function runnerUp({ fitted }: Ranked, options: SummaryOptions): Fit {
  return summarize(fitted, {
    ...options,
    of: options.of?.filter((text) => unlessRefused(() => estimateOf(fitted, text, { k: 1 }))),
  });
}

export function fitJson({ fitted, ranking }: Outcome, options: SummaryOptions): string {
  const first = summarizeChecked(fitted, options);
  if (!ranking) return toJson({ fits: [first] });
  const fits = ranking.fits.map((row, i) => {
    const { aicc, bic, weight, tied } = row;
    return { ...(i === 0 ? first : runnerUp(row, options)), aicc, bic, weight, tied };
  });
  return toJson({ fits, excluded: ranking.excluded.map(({ model, reason }) => ({ model: model.id, reason })) });
}

const MOST_RANKED = 8;

function rankingLines({ fits }: Ranking): string[] {
  const rows = fits.slice(0, MOST_RANKED).map((row, i) => [...rankingRow(row), standingOf(row, i === 0)]);
  const rest = fits.length - rows.length;
  return [...alignColumns([[...RANKING_HEADER, ""], ...rows]), ...(rest ? [`${rest} more with --json.`] : [])];
}

export function fitText({ reading, fitted, ranking }: Outcome, options: SummaryOptions): string {
  const { unit } = reading;
  const fit = summarizeChecked(fitted, options);
  const paragraphs = [
    [
      answerAsText(
        { fit, labels: labelsOf(fitted, fit, unit), checks: fit, tied: ranking && tiedLabels(ranking) },
        unit,
      ),
    ],
    [readingNote(readAs(reading)), leftOutNote(reading)],
    ranking ? rankingLines(ranking) : [],
  ];
  return paragraphs
    .map((lines) => lines.filter(Boolean).join("\n"))
    .filter(Boolean)
    .join("\n\n");
}
