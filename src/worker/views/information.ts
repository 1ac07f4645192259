// The views of the Information tab.
import * as v from "valibot";
import {
  informationCurve,
  informationReport,
  jacobianOf,
  labelsFor,
  observationsNeeded,
  precisionCurve,
  precisionOf,
  sufficiencyOf,
} from "../../engine/theory";
import { CutoffChoice, Finite, Name } from "../choices";
import { Job } from "../job";
import { NoArgs, defineView } from "./define";

const MULTIPLES = [1, 4, 10, 100];

export const informationViews = {
  /** `labels` names, for any parameter, one of the labels on offer for it. */
  information: defineView(v.object({ labels: v.record(Name, Name) }), ({ subject, choices }, { labels }) => {
    const fitted = subject.fitted(choices);
    const parameters = fitted.free.map(({ name }) => {
      const offered = fitted.status === "regular" ? labelsFor(fitted, name) : [];
      const chosen = offered.find((label) => label.name === labels[name]);
      const jacobian = chosen ? jacobianOf(fitted, name, chosen.formula) : 1;
      return { name, shown: chosen?.name ?? name, options: [name, ...offered.map((label) => label.name)], jacobian };
    });
    const jacobians = parameters.map(({ jacobian }) => jacobian);
    return { parameters, ...informationReport(fitted, jacobians) };
  }),

  informationCurve: defineView(v.object({ of: Name }), (context, { of }) =>
    new Job(informationCurve(context.subject.fitted(context.choices), of)).finish(context),
  ),

  formulas: defineView(NoArgs, ({ subject, choices }) => {
    const { formula, use, textbook, parameters } = subject.fitted(choices).model;
    return { formula, use, ...textbook, symbols: parameters.map(({ name, symbol }) => ({ name, symbol })) };
  }),

  precision: defineView(
    v.object({
      of: Name,
      margin: v.union([v.strictObject({ relative: Finite }), v.strictObject({ absolute: Finite })]),
      cutoff: CutoffChoice,
    }),
    ({ subject, choices }, { of, margin, cutoff }) => {
      const fitted = subject.fitted(choices);
      const precision = precisionOf(fitted, of, cutoff);
      const { estimate, level, power, halfWidthAt } = precision;
      const at = (n: number): { n: number; halfWidth: number; share: number } => {
        return { n, halfWidth: halfWidthAt(n), share: halfWidthAt(n) / Math.abs(estimate) };
      };
      const needed = at(observationsNeeded(precision, margin));
      const multiples = MULTIPLES.map((multiple) => at(multiple * fitted.data.n));
      return { margin, level, power, needed, multiples, curve: precisionCurve(precision, [fitted.data.n, needed.n]) };
    },
  ),

  sufficiency: defineView(NoArgs, ({ subject, choices }) => sufficiencyOf(subject.fitted(choices))),
};
