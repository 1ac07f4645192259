import type { ExtensionContext } from "vscode";
import { type Thread, WorkerClient } from "../worker/client";
import type { Input } from "../worker/inputs";
import type { Query } from "../worker/views";
import { type Analysis, Analyzer } from "./analyzer";
import { registerCommands } from "./commands";
import { followSelection } from "./follower";
import { registerHover } from "./hover";
import { ChoiceMemory } from "./memory";
import { FinitePanel } from "./panel/finite";
import { Panel } from "./panel/panel";
import { followSavedModels } from "./savedModels";
import { ReadingMemory } from "./readings";
import { Session } from "./session";
import { Tracked } from "./sources/tracked";

/** What other extensions, and the API tests, get from `activate`. */
export interface LikelihoodLens {
  /** What the panel shows, or undefined while it is empty or at work. */
  current(): Analysis | undefined;
}

/** Wires the extension together. `spawn` starts a worker, and is first called when there are data to read. */
export function start(context: ExtensionContext, spawn: () => Thread<Input, Query>): LikelihoodLens {
  const worker = new WorkerClient(spawn);
  // Some fits cannot be interrupted, so hovers have a worker of their own and never wait for the panel.
  const hoverWorker = new WorkerClient(spawn);
  const memory = new ChoiceMemory(context.workspaceState);
  const readings = new ReadingMemory(context.workspaceState);
  const analyzer = new Analyzer(worker, memory, readings);
  const session = new Session(analyzer, memory);
  const panel = new Panel(context, session, analyzer);
  const finitePanel = new FinitePanel(context, analyzer);
  const marked = new Tracked();
  context.subscriptions.push(
    marked,
    finitePanel,
    panel,
    session,
    followSavedModels(session),
    registerHover(new Analyzer(hoverWorker, memory, readings)),
    followSelection(analyzer, session, panel),
    ...registerCommands({ analyzer, session, panel, finitePanel, marked }),
    worker,
    hoverWorker,
  );
  return { current: () => (session.state.progress ? undefined : session.state.analysis) };
}
