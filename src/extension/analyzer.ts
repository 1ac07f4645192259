import { TYPED } from "../report/typed";
import type { Choices, CutoffChoice } from "../worker/choices";
import type { AskOptions, WorkerClient } from "../worker/client";
import type { Input } from "../worker/inputs";
import type { Outcome, Problem } from "../worker/protocol";
import type { Query, ViewArgs, ViewName, ViewValue } from "../worker/views";
import type { DataSummary } from "../worker/views/data";
import type { Summary } from "../worker/views/summary";
import type { ChoiceMemory } from "./memory";
import { upToDate } from "./savedModels";
import type { ReadingMemory, Settled } from "./readings";
import { type Target, kindOf } from "./sources";

/** The first answer about a target. It has `data` if they could be read, and either a `summary` or a `problem`. */
export interface Analysis {
  target: Target;
  /** Absent if the source could not be opened. */
  input?: Input;
  /** The ambiguities that the user has answered, now or before. */
  settled?: Settled[];
  choices: Choices;
  data?: DataSummary;
  summary?: Summary;
  problem?: Problem;
}

export interface AnalyzeOptions extends AskOptions {
  signal: AbortSignal;
  cutoff: CutoffChoice;
}

/** The group of data that were read which stands for them in a comparison. Empty for all. */
export const groupOf = ({ target, data, choices }: Analysis): string =>
  target.group ?? data?.groups?.find(({ name }) => name === choices.group)?.name ?? "";

/** Turns a target into an analysis, with the worker doing all the reading and computing. */
export class Analyzer {
  constructor(
    private readonly worker: WorkerClient<Input, Query>,
    private readonly memory: ChoiceMemory,
    readonly readings: ReadingMemory,
  ) {}

  /** Reads a target, and recalls what the user chose for these data. */
  async read(target: Target, options: AnalyzeOptions): Promise<Analysis> {
    const { source, baseline } = target;
    if (baseline) return this.readPair(baseline, target, options);
    const how = { ...target.options, assume: true, recalled: this.readings.recallRoles(source) };
    for (let tooShort = 0; ; tooShort++) {
      let input: Input;
      try {
        input = await kindOf(source).input(source, how, options.signal, tooShort);
      } catch (error) {
        options.signal.throwIfAborted();
        return { target, choices: {}, problem: { message: error instanceof Error ? error.message : String(error) } };
      }
      const analysis = await this.settle(target, input, [], options);
      if (!analysis.problem?.needsMore) return analysis;
    }
  }

  /** The estimates are then those of the second sample, until the user picks a group. */
  private async readPair(baseline: Target, target: Target, options: AnalyzeOptions): Promise<Analysis> {
    const a = await this.read(baseline, options);
    // The panel's links and choices lead to the second source, so a problem of the first keeps only its words.
    if (!a.data || !a.input)
      return { target, choices: {}, problem: { message: `In the sample selected for compare: ${a.problem?.message}` } };
    const b = await this.read({ ...target, baseline: undefined }, options);
    if (!b.data || !b.input) return { ...b, target };
    const labels = [baseline, target].map(({ source }) => kindOf(source).label(source));
    const groups = [a, b].map(groupOf);
    const pair = await this.settle(
      target,
      { kind: "pair", sides: [a.input, b.input], labels, groups, options: {} },
      [],
      options,
    );
    return { ...pair, choices: { group: pair.data?.groups?.[1].name, ...pair.choices } };
  }

  /** Reads an input, and again with the user's answer as long as it raises a question that they have answered. */
  private async settle(target: Target, input: Input, settled: Settled[], options: AnalyzeOptions): Promise<Analysis> {
    const { source } = target;
    const { value: data, problem } = await this.view({ input, choices: {} }, "data", {}, options);
    const choices = problem?.choices ?? [];
    const taken = this.readings.answer(source, choices, target.answers);
    if (taken && !settled.some((earlier) => earlier.taken.label === taken.label)) {
      const answered = { ...input, options: { ...input.options, ...taken.options } };
      return this.settle(target, answered, [...settled, { choices, taken }], options);
    }
    if (data?.layout) this.readings.rememberRoles(source, target.options ?? {}, data.layout.used);
    return { target, input, settled, choices: data ? upToDate(this.memory.recall(source, data)) : {}, data, problem };
  }

  /** Fits data that were read, as `choices` say. */
  async fit(analysis: Analysis, options: AnalyzeOptions): Promise<Analysis> {
    if (!analysis.data) return analysis;
    if (analysis.data.groups && analysis.data.group !== (analysis.choices.group || undefined))
      analysis = { ...analysis, data: (await this.view(analysis, "data", {}, options)).value ?? analysis.data };
    if (analysis.choices.model === TYPED) analysis = await this.withTypedModel(analysis, options);
    const { value: summary, problem } = await this.view(analysis, "summary", options.cutoff, options);
    // A place in a pair may be in the other file.
    return {
      ...analysis,
      summary,
      problem: problem && analysis.target.baseline ? { ...problem, place: undefined } : problem,
    };
  }

  /** Adds the checks of the fit, which can take far longer than the fit did. */
  async check(analysis: Analysis, options: AskOptions = {}): Promise<Analysis> {
    const { summary } = analysis;
    if (!summary || summary.checks) return analysis;
    const { value: checks } = await this.view(analysis, "checks", {}, options);
    return { ...analysis, summary: { ...summary, checks } };
  }

  /** Lists the typed model with the others, if it compiles. */
  private async withTypedModel(analysis: Analysis, options: AnalyzeOptions): Promise<Analysis> {
    const { data } = analysis;
    const { value: typed = [] } = await this.view(analysis, "modelInfo", {}, options);
    return {
      ...analysis,
      data: data && { ...data, models: data.models.filter(({ id }) => id !== TYPED).concat(typed) },
    };
  }

  async analyze(target: Target, options: AnalyzeOptions): Promise<Analysis> {
    return this.fit(await this.read(target, options), options);
  }

  /** Asks the worker for any view of an analysis. The worker checks the name and the arguments. */
  async view<Name extends ViewName>(
    { input, choices }: Pick<Analysis, "input" | "choices">,
    name: Name,
    args: ViewArgs<Name>,
    { signal, onProgress }: AskOptions = {},
  ): Promise<Outcome<ViewValue<Name>>> {
    if (!input) return { problem: { message: "The source could not be opened." } };
    return (await this.worker.ask(input, { name, args, choices }, { signal, onProgress })) as Outcome<ViewValue<Name>>;
  }
}
