import * as v from "valibot";
import * as vscode from "vscode";
import { type Choices, CutoffChoice } from "../worker/choices";
import type { Analysis, AnalyzeOptions, Analyzer } from "./analyzer";
import { Latest } from "./latest";
import type { ChoiceMemory } from "./memory";
import { defaultCutoff } from "./settings";
import { Target } from "./sources";
import { TYPING_PAUSE_MS, Tracked } from "./sources/tracked";

/** A selection that is fitted sooner goes from the last answer straight to its own. */
const QUIET_MS = 100;

/** Work under way. */
export interface Progress {
  fraction?: number;
  /** The last answer is for other data or choices, and not merely for another k. */
  stale: boolean;
}

export interface SessionState {
  /** Ahead of `analysis.target` while the source is being read. */
  readonly target?: Target;
  readonly analysis?: Analysis;
  /** Ahead of `analysis.choices` while a fit is under way. */
  readonly choices: Choices;
  readonly cutoff: CutoffChoice;
  readonly pinned: boolean;
  readonly progress?: Progress;
}

/** What outlasts a reload of the window. */
export const SavedSession = v.object({
  target: Target,
  fingerprint: v.optional(v.number()),
  cutoff: v.optional(CutoffChoice),
  pinned: v.boolean(),
});
export type SavedSession = v.InferOutput<typeof SavedSession>;

/** Takes a selection that was read, and ends when its fit does or is replaced. Undefined if the offer is declined. */
export type Offer = (read: Analysis) => Promise<void> | undefined;

/** Keeps the analysis of the panel's target up to date with its source and with what the user chooses. */
export class Session implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange: vscode.Event<void> = this.changed.event;
  private readonly latest = new Latest();
  private readonly tracked = new Tracked(() => this.readAgain(TYPING_PAUSE_MS));
  /** The source as it is now, once that has been read. */
  private read?: Analysis;
  private analysis?: Analysis;
  private choices: Choices = {};
  /** Set once the user moves the level or k. */
  private chosenCutoff?: CutoffChoice;
  private pinned = false;
  private progress?: Progress;
  /** Counts the user's explicit requests, which a selection made before them must not replace. */
  private requests = 0;

  constructor(
    private readonly analyzer: Analyzer,
    private readonly memory: ChoiceMemory,
  ) {}

  get state(): SessionState {
    const { tracked, analysis, choices, chosenCutoff, pinned, progress } = this;
    return { target: tracked.target, analysis, choices, cutoff: chosenCutoff ?? defaultCutoff(), pinned, progress };
  }

  /** Analyses a target that the user asked for, pinned or not. */
  show(target: Target): Promise<void> {
    this.analysis = undefined;
    return this.revise(target);
  }

  /** Reads the same source in another way. The last answer stays, as stale, so that its controls keep the focus. */
  revise(target: Target): Promise<void> {
    this.requests++;
    this.aim(target);
    return this.update();
  }

  /** For a selection that is made now. It is declined if the panel is pinned, or the user asks for anything first. */
  expectSelection(): Offer {
    const { requests } = this;
    return (read) => {
      if (this.pinned || requests !== this.requests) return undefined;
      this.aim(read.target, read);
      return this.update({ quiet: true });
    };
  }

  choose(change: Choices): Promise<void> {
    this.requests++;
    this.choices = { ...this.choices, ...change };
    this.remember();
    return this.update();
  }

  /** Work under way is left to finish and catch up: if each move of the slider cancelled it, nothing would be drawn. */
  setCutoff(cutoff: CutoffChoice): void {
    this.requests++;
    this.chosenCutoff = cutoff;
    if (!this.progress) void this.update();
  }

  setPinned(pinned: boolean): void {
    this.pinned = pinned;
    this.changed.fire();
  }

  /** Stops any work. What was read stays, so that the user can choose another model or resume. */
  cancel(): void {
    const { target, choices, progress } = this.state;
    if (!target || !progress) return;
    this.latest.cancel();
    const problem = { message: "You cancelled the analysis.", cancelled: true };
    this.finish({ ...this.read, target, choices, summary: undefined, problem });
  }

  resume(): Promise<void> {
    return this.update();
  }

  /** Stops any work and forgets the target. */
  clear(): void {
    this.latest.cancel();
    this.aim(undefined);
    this.pinned = false;
    this.chosenCutoff = undefined;
    this.finish(undefined);
  }

  toSaved(): SavedSession | undefined {
    const { target, analysis, pinned } = this.state;
    return target && { target, fingerprint: analysis?.data?.fingerprint, cutoff: this.chosenCutoff, pinned };
  }

  async restore({ target, fingerprint, cutoff, pinned }: SavedSession): Promise<void> {
    this.pinned = pinned;
    this.chosenCutoff = cutoff;
    await this.show(target);
    // If the file has changed meanwhile, the saved offsets may cut through other numbers.
    if (this.read?.target === target && this.read.data?.fingerprint !== fingerprint) this.clear();
  }

  dispose(): void {
    this.latest.cancel();
    this.tracked.dispose();
    this.changed.dispose();
  }

  private aim(target: Target | undefined, read?: Analysis): void {
    this.tracked.set(target);
    this.read = read;
    this.choices = read?.choices ?? {};
  }

  private readAgain(delay: number): void {
    this.read = undefined;
    void this.update({ delay });
  }

  private remember(): void {
    const { target, data } = this.read ?? this.analysis ?? {};
    if (target && data && Object.keys(this.choices).length > 0) this.memory.remember(target.source, data, this.choices);
  }

  private report(fraction?: number): void {
    const isCurrent = this.read !== undefined && this.read === this.analysis && this.choices === this.read.choices;
    this.progress = { fraction, stale: !isCurrent };
    this.changed.fire();
  }

  private finish(analysis: Analysis | undefined): void {
    this.analysis = analysis;
    this.progress = undefined;
    this.changed.fire();
  }

  /** Brings `analysis` up to date with the source, the choices and the cutoff. */
  private update({ delay = 0, quiet = false } = {}): Promise<void> {
    return this.latest.run(async (signal) => {
      const { target, cutoff } = this.state;
      if (!target) return;
      const { chosenCutoff } = this;
      const options: AnalyzeOptions = { signal, cutoff, onProgress: (fraction) => this.report(fraction) };
      if (quiet) this.reportIfSlow(signal);
      else this.report();
      const read = this.read ?? (await this.readTarget(target, options));
      const analysis = await this.analyzer.fit({ ...read, choices: this.choices }, options);
      signal.throwIfAborted();
      this.read = this.analysis = analysis;
      if (chosenCutoff === this.chosenCutoff) this.finish(analysis);
      else void this.update();
    }, delay);
  }

  private async readTarget(target: Target, options: AnalyzeOptions): Promise<Analysis> {
    const read = await this.analyzer.read(target, options);
    options.signal.throwIfAborted();
    this.read = read;
    this.choices = { ...read.choices, ...this.choices };
    if (read.data?.fingerprint !== this.analysis?.data?.fingerprint) this.remember();
    return read;
  }

  private reportIfSlow(signal: AbortSignal): void {
    this.progress = { stale: true };
    setTimeout(() => {
      if (signal.aborted || !this.progress) return;
      this.analysis = this.read;
      this.report();
    }, QUIET_MS);
  }
}
