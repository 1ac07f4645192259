import * as vscode from "vscode";
import { answerInBrief, warningsOf } from "../report/verdict";
import type { Analysis, Analyzer } from "./analyzer";
import { Latest } from "./latest";
import { describe, warningsIn } from "./markdown";
import { defaultCutoff } from "./settings";

/** A quicker answer needs no spinner. */
const BUSY_AFTER_MS = 150;

function headline({ summary, problem }: Analysis): string {
  if (!summary) return problem?.choices ? "$(question) Choose how to read" : "$(warning) No fit";
  const warnings = warningsOf(summary).map(({ title }) => title);
  const answer = answerInBrief(summary, defaultCutoff().level);
  // "$(" would start an icon.
  return `$(${warnings.length > 0 ? "warning" : "graph"}) ${[answer, ...warnings].join(" · ").replaceAll("$(", "\\$(")}`;
}

const tooltipOf = (analysis: Analysis): vscode.MarkdownString =>
  new vscode.MarkdownString(`${warningsIn(analysis)}\n\n${describe(analysis).value}`.trimStart());

/** The headline estimate of the selection. A click opens the panel. */
export class StatusBar implements vscode.Disposable {
  /** What the item shows, if it is visible. */
  analysis?: Analysis;
  private readonly item = vscode.window.createStatusBarItem("estimate", vscode.StatusBarAlignment.Right, 101);
  private busyTimer?: ReturnType<typeof setTimeout>;
  private readonly checking = new Latest();

  constructor(private readonly analyzer: Analyzer) {
    this.item.name = "Likelihood Lens";
  }

  show(analysis: Analysis): void {
    this.analysis = analysis;
    this.item.command = {
      title: "Open panel",
      command: "likelihoodLens.analyzeSelection",
      arguments: [analysis.target],
    };
    this.set(headline(analysis), tooltipOf(analysis));
    void this.checking.run(async (signal) => {
      const checked = await this.analyzer.check(analysis, { signal });
      if (!signal.aborted && checked !== analysis) this.set(headline(checked), tooltipOf(checked));
    });
  }

  /** Replaces the last estimate by a spinner, unless the next comes at once. */
  showBusy(): void {
    this.checking.cancel();
    clearTimeout(this.busyTimer);
    if (this.analysis) this.busyTimer = setTimeout(() => this.set("$(loading~spin) Fitting"), BUSY_AFTER_MS);
  }

  hide(): void {
    this.checking.cancel();
    clearTimeout(this.busyTimer);
    this.analysis = undefined;
    this.item.hide();
  }

  dispose(): void {
    this.hide();
    this.item.dispose();
  }

  private set(text: string, tooltip?: vscode.MarkdownString): void {
    clearTimeout(this.busyTimer);
    this.item.text = text;
    this.item.tooltip = tooltip;
    // Otherwise a screen reader is given the tooltip's raw Markdown.
    this.item.accessibilityInformation = { label: `Likelihood Lens: ${text.replace(/^\S+ /, "")}`, role: "button" };
    this.item.show();
  }
}
