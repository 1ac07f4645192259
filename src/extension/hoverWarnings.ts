import * as vscode from "vscode";
import type { Analysis, Analyzer } from "./analyzer";
import { warningsIn } from "./markdown";

/**
 * What the checks of a hovered fit find, as a hover of its own. VS Code shows each provider's answer as it arrives, so
 * the estimates do not wait for the bootstrap.
 */
export async function warningsHover(
  analyzer: Analyzer,
  analysis: Analysis | undefined,
  signal: AbortSignal,
): Promise<vscode.Hover | undefined> {
  // Checks that had already ended are in the first answer.
  if (!analysis?.summary || analysis.summary.checks) return undefined;
  const warnings = warningsIn(await analyzer.check(analysis, { signal }));
  return warnings ? new vscode.Hover(new vscode.MarkdownString(warnings)) : undefined;
}
