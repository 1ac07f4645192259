import * as v from "valibot";
import { Refusal } from "../../refusal";
import type { Choices } from "../choices";
import { compareViews } from "./compare";
import { data } from "./data";
import type { Request, View } from "./define";
import { exploreViews } from "./explore";
import { finite } from "./finite";
import { fitViews } from "./fit";
import { exported } from "./exported";
import { informationViews } from "./information";
import { joint } from "./joint";
import { likelihoodViews } from "./likelihood";
import { profile } from "./profile";
import { summary } from "./summary";
import { modelInfo } from "./typed";

/** Add a view here, and `useView` in the page and `Analyzer.view` in the extension can ask for it by name. */
const views = {
  ...likelihoodViews,
  ...informationViews,
  ...exploreViews,
  data,
  summary,
  modelInfo,
  exported,
  profile,
  joint,
  finite,
  ...fitViews,
  ...compareViews,
};

export type ViewName = keyof typeof views;
export type ViewArgs<Name extends ViewName> = Parameters<(typeof views)[Name]["answer"]>[1];
export type ViewValue<Name extends ViewName> = Awaited<ReturnType<(typeof views)[Name]["answer"]>>;

export interface Query {
  name: string;
  args: unknown;
  choices: Choices;
}

export function answer(request: Request, { name, args }: Query): Promise<unknown> {
  if (!Object.hasOwn(views, name)) throw new Refusal(`There is no view "${name}".`);
  const view: View<unknown, unknown> = views[name as ViewName];
  const parsed = v.safeParse(view.args, args);
  if (!parsed.success) throw new Refusal(`The ${name} view cannot take these arguments: ${parsed.issues[0].message}.`);
  return view.answer(request, parsed.output);
}
