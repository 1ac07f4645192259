import * as vscode from "vscode";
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
  panel.open();
  session.lesson = { id: Date.now(), tab, topic };
  await session.show({ source: { kind: "example" } });
  await session.chooseModel("exponential");
};

const WALKTHROUGH = "likelihood-lens.likelihood-lens#bulbs";
const LOADING_MS = 300;

/** VS Code loads walkthroughs when one is first asked for, and meanwhile shows its own. Hence the second request. */
export const openWalkthrough: Command = async () => {
  const open = (): Thenable<unknown> =>
    vscode.commands.executeCommand("workbench.action.openWalkthrough", WALKTHROUGH, false);
  await open();
  await new Promise((resolve) => setTimeout(resolve, LOADING_MS));
  if (!vscode.window.tabGroups.activeTabGroup.activeTab?.label.includes("Likelihood Lens")) await open();
};
