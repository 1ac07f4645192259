import * as v from "valibot";

const MAX_QUANTITIES = 12;

export const Name = v.pipe(v.string(), v.maxLength(500));
export const Finite = v.pipe(v.number(), v.finite());
export const Probability = v.pipe(v.number(), v.gtValue(0), v.ltValue(1));

/** The engine limits the length of these, with a message. */
export const Typed = v.object({ name: v.optional(Name), formula: v.string(), where: v.optional(v.string()) });

/** What the user has chosen for one array. Without a model, the best one is used. */
export const Choices = v.object({
  model: v.optional(Name),
  /** What the model "typed" is. It is kept while another is chosen. */
  typed: v.optional(Typed),
  /** The one group to analyse, of data that are split. Otherwise all are pooled. */
  group: v.optional(v.string()),
  /** Known constants and held parameters. */
  fix: v.optional(v.record(Name, Finite)),
  resolution: v.optional(v.pipe(Finite, v.gtValue(0))),
  quantities: v.optional(v.pipe(v.array(Name), v.maxLength(MAX_QUANTITIES))),
});
export type Choices = v.InferOutput<typeof Choices>;

/** The user sets a level or k, and the other follows from the sample. */
export const CutoffChoice = v.union([v.strictObject({ level: Probability }), v.strictObject({ k: Probability })]);
export type CutoffChoice = v.InferOutput<typeof CutoffChoice>;

/** What the user has chosen for a finite model: the outcomes observed, and a group for any row. */
export const FiniteChoices = v.object({ observed: v.array(v.string()), groups: v.array(v.tuple([v.string(), Name])) });
export type FiniteChoices = v.InferOutput<typeof FiniteChoices>;

/** The choices that change the fit, for the keys of whatever is kept from one. */
export const fitChoicesOf = ({ model, typed, fix, resolution }: Choices): unknown[] => [model, typed, fix, resolution];
