import * as vscode from "vscode";
import { formatEstimate } from "../report/number";
import { headlineOf } from "../report/text";
import type { Analysis } from "./analyzer";
import { describe } from "./markdown";

/** A quicker answer needs no spinner. */
const BUSY_AFTER_MS = 150;

function headline({ summary, problem }: Analysis): string {
  if (!summary) return problem?.choices ? "$(question) Choose how to read" : "$(warning) No fit";
  const { fit, labels } = summary;
  const shown = headlineOf(fit);
  if (!shown) return `$(graph) ${labels.label}`;
  const [name, estimate] = shown;
  const text = formatEstimate(estimate, { unit: labels.units?.[name] });
  // "$(" would start an icon.
  return `$(graph) ${`${labels.label}: ${name} ${text.estimate} (${text.region})`.replaceAll("$(", "\\$(")}`;
}

/** The headline estimate of the selection. A click opens the panel. */
export class StatusBar implements vscode.Disposable {
  /** What the item shows, if it is visible. */
  analysis?: Analysis;
  private readonly item = vscode.window.createStatusBarItem("estimate", vscode.StatusBarAlignment.Right, 101);
  private busyTimer?: ReturnType<typeof setTimeout>;

  constructor() {
    this.item.name = "Likelihood Lens";
  }

  show(analysis: Analysis): void {
    this.analysis = analysis;
    this.item.command = {
      title: "Open panel",
      command: "likelihoodLens.analyzeSelection",
      arguments: [analysis.target],
    };
    this.set(headline(analysis), describe(analysis));
  }

  /** Replaces the last estimate by a spinner, unless the next comes at once. */
  showBusy(): void {
    clearTimeout(this.busyTimer);
    if (this.analysis) this.busyTimer = setTimeout(() => this.set("$(loading~spin) Fitting"), BUSY_AFTER_MS);
  }

  hide(): void {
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
