import { type FiniteAnalysis, analyzeFinite, exactOf } from "../../engine/finite";
import { readFiniteModel } from "../../input/finite-table";
import { orRefusal, Refusal } from "../../refusal";
import { FiniteChoices } from "../choices";
import { partsOf } from "../inputs/text";
import type { Request, View } from "./define";

export interface FiniteView {
  outcomes: string[];
  rows: { label: string; cells: string[] }[];
  /** The user's choices that the table, as it is now, has room for. */
  choices: FiniteChoices;
  /** Absent until something is observed, or if `impossible` says why there is none. */
  analysis?: FiniteAnalysis;
  impossible?: string;
}

async function answer({ input }: Request, wanted: FiniteChoices): Promise<FiniteView> {
  if (input.kind !== "selection") throw new Refusal("Select a table of probabilities.");
  const model = readFiniteModel(await partsOf(input));
  const { outcomes } = model;
  const rows = model.rows.map(({ label, probabilities }) => ({
    label,
    cells: probabilities.map((p) => exactOf(p).text),
  }));
  const observed = wanted.observed.filter((outcome) => outcomes.includes(outcome));
  const groups = wanted.groups.filter(([row]) => rows.some(({ label }) => label === row));
  const view = { outcomes, rows, choices: { observed, groups } };
  if (observed.length === 0) return view;
  const analysis = orRefusal(() => analyzeFinite(model, observed, new Map(groups)));
  return analysis instanceof Refusal ? { ...view, impossible: analysis.message } : { ...view, analysis };
}

/** A table of probabilities is no sample, so this view reads its input for itself. */
export const finite: View<FiniteChoices, FiniteView> = { args: FiniteChoices, answer };
