import * as vscode from "vscode";
import { EXAMPLE, TYPED } from "../report/typed";
import type { Choices, CutoffChoice } from "../worker/choices";
import type { Analysis, AnalyzeOptions, Analyzer } from "./analyzer";
import { Latest } from "./latest";
import type { ChoiceMemory } from "./memory";
import { defaultCutoff } from "./settings";
import { type Target, afterEdit, kindOf } from "./sources";

/** Long enough to let a number be typed to its end. */
const TYPING_PAUSE_MS = 200;

/** A place in the panel that the walkthrough or a command has asked for. The page turns to it once for each id. */
export interface Lesson {
  id: number;
  tab: string;
  topic: string;
}

/** Work under way. */
export interface Progress {
  fraction?: number;
  /** The last answer is for other data or choices, and not merely for another k. */
  stale: boolean;
}

/** What the panel is about: one target, the user's choices for it, and the latest answer. */
export class Session implements vscode.Disposable {
  /** Ahead of `analysis.target` while the source is being read. */
  target?: Target;
  analysis?: Analysis;
  /** Ahead of `analysis.choices` while a fit is under way. */
  choices: Choices = {};
  /** Set once the user moves the level or k. */
  chosenCutoff?: CutoffChoice;
  pinned = false;
  /** What Select for Compare has marked. */
  selected?: Target;
  lesson?: Lesson;
  progress?: Progress;
  /** Counts the user's explicit requests, which a selection made before them must not replace. */
  requests = 0;

  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange: vscode.Event<void> = this.changed.event;
  private readonly latest = new Latest();
  private readonly edits = vscode.workspace.onDidChangeTextDocument((edit) => this.followEdit(edit));
  /** Whether `analysis` was read from the source as it is now. */
  private current = false;
  private watcher?: vscode.Disposable;

  constructor(
    private readonly analyzer: Analyzer,
    private readonly memory: ChoiceMemory,
  ) {}

  get cutoff(): CutoffChoice {
    return this.chosenCutoff ?? defaultCutoff();
  }

  /** Analyses a target that the user asked for, pinned or not. */
  show(target: Target): Promise<void> {
    this.requests++;
    this.replace(target);
    return this.update();
  }

  /** Reads the same source in another way. The last answer stays, as stale, so that its controls keep the focus. */
  revise(target: Target): Promise<void> {
    this.requests++;
    this.target = target;
    this.choices = {};
    this.current = false;
    return this.update();
  }

  /** Takes over the analysis of a selection that was made after `requests` explicit requests. */
  offer(analysis: Analysis, requests: number): void {
    if (this.pinned || requests !== this.requests) return;
    this.replace(analysis.target, analysis);
    this.changed.fire();
  }

  choose(change: Choices): Promise<void> {
    this.requests++;
    this.choices = { ...this.choices, ...change };
    this.remember();
    return this.update();
  }

  /** Without a model, the best is used. A constant that the new model shares, such as the number of trials, is kept. */
  chooseModel(id: string | undefined): Promise<void> {
    const constant = this.analysis?.data?.models.find((model) => model.id === id)?.constant;
    const kept = Object.entries(this.choices.fix ?? {}).filter(([name]) => name === constant?.name);
    return this.choose({ model: id, fix: Object.fromEntries(kept) });
  }

  /** Without one, the model last typed for these data, or else an example. */
  chooseTyped(saved?: Choices["typed"]): Promise<void> {
    const { formula, where } = this.choices.typed ?? EXAMPLE;
    return this.choose({ model: TYPED, typed: saved ?? { formula, where }, fix: {} });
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

  /** Stops any work and forgets the target. */
  clear(): void {
    this.replace(undefined);
    this.pinned = false;
    this.chosenCutoff = undefined;
    this.lesson = undefined;
    this.changed.fire();
  }

  dispose(): void {
    this.latest.cancel();
    this.watcher?.dispose();
    this.edits.dispose();
    this.changed.dispose();
  }

  private replace(target: Target | undefined, analysis?: Analysis): void {
    this.latest.cancel();
    if (target?.source !== this.target?.source) {
      this.watcher?.dispose();
      this.watcher = target && kindOf(target.source).watch?.(target.source, () => this.readAgain());
    }
    this.target = target;
    this.analysis = analysis;
    this.choices = analysis?.choices ?? {};
    this.current = analysis !== undefined;
    this.progress = undefined;
  }

  private remember(): void {
    const { target, data } = this.analysis ?? {};
    if (target && data && Object.keys(this.choices).length > 0) this.memory.remember(target.source, data, this.choices);
  }

  private followEdit(edit: vscode.TextDocumentChangeEvent): void {
    this.selected &&= afterEdit(this.selected, edit);
    const target = this.target && afterEdit(this.target, edit);
    if (target === this.target) return;
    this.target = target;
    this.readAgain();
  }

  private readAgain(): void {
    this.current = false;
    void this.update(TYPING_PAUSE_MS);
  }

  private setProgress(fraction?: number): void {
    this.progress = { fraction, stale: !this.current || this.choices !== this.analysis?.choices };
    this.changed.fire();
  }

  /** Brings `analysis` up to date with the source, the choices and the cutoff. */
  private async update(delay: number = 0): Promise<void> {
    const { target } = this;
    if (!target) return;
    await this.latest.run(async (signal) => {
      const { cutoff, chosenCutoff } = this;
      const options: AnalyzeOptions = { signal, cutoff, onProgress: (fraction) => this.setProgress(fraction) };
      this.setProgress();
      const read = this.current ? this.analysis! : await this.analyzer.read(target, options);
      const choices = { ...read.choices, ...this.choices };
      const analysis = await this.analyzer.fit({ ...read, choices }, options);
      signal.throwIfAborted();
      const edited = !this.current && this.analysis?.data?.fingerprint !== analysis.data?.fingerprint;
      this.replace(target, analysis);
      if (edited) this.remember();
      if (chosenCutoff === this.chosenCutoff) this.changed.fire();
      else void this.update();
    }, delay);
  }
}
