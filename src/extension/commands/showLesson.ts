import * as vscode from "vscode";
import { builtInChoice } from "../modelChoice";
import type { Command } from "./context";

/** The tab and topic of each step of the walkthrough. */
const LESSONS = new Map([
  ["likelihood", ["Likelihood", "Curves"]],
  ["duality", ["Explore", "Probability or likelihood"]],
  ["ordering", ["Likelihood", "Test a value"]],
  ["information", ["Information", "Fisher information"]],
  ["repetition", ["Explore", "Repeat the experiment"]],
]);

/** Opens the light bulbs, under the exponential model, at one step of the walkthrough. */
export const showLesson: Command = async ({ session, panel }, step) => {
  const [tab, topic] = LESSONS.get(String(step)) ?? LESSONS.get("likelihood")!;
  panel.open({ tab, topic });
  await session.show({ source: { kind: "example" } });
  await session.choose(builtInChoice(session.state, "exponential"));
};

const WALKTHROUGH = "likelihood-lens.likelihood-lens#bulbs";
const LOADING_MS = 300;

const open = (): Thenable<unknown> =>
  vscode.commands.executeCommand("workbench.action.openWalkthrough", WALKTHROUGH, false);

let isLoaded = false;

/**
 * VS Code loads walkthroughs when one is first asked for, and meanwhile shows its own. Hence the second request, in a
 * new tab: the first would keep that one's title.
 */
export const openWalkthrough: Command = async () => {
  if (!isLoaded) {
    await open();
    await new Promise((resolve) => setTimeout(resolve, LOADING_MS));
    const { activeTab } = vscode.window.tabGroups.activeTabGroup;
    // A tab with a file in it has an input.
    if (activeTab && !activeTab.input) await vscode.window.tabGroups.close(activeTab);
    isLoaded = true;
  }
  await open();
};
