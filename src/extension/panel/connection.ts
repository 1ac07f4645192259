import { stringify } from "devalue";
import * as v from "valibot";
import * as vscode from "vscode";
import { fitChoicesOf } from "../../worker/choices";
import type { ViewArgs, ViewName } from "../../worker/views";
import type { Analysis, Analyzer } from "../analyzer";
import { builtInChoice, typedChoice } from "../modelChoice";
import { savedModels, saveModel } from "../savedModels";
import { saveFile } from "../saveFile";
import type { Session, SessionState } from "../session";
import { kindOf } from "../sources";
import { CurvesAhead } from "./ahead";
import { FromPage, type Lesson, type PanelState, type ToPage } from "./messages";
import { canReset, withAnswer, withColumn } from "./reading";
import { reveal } from "./reveal";

function fitKeyOf(analysis: Analysis | undefined): string {
  const { data, choices = {} } = analysis ?? {};
  return JSON.stringify([data?.fingerprint, data?.unit, data?.group, fitChoicesOf(choices)]);
}

function stateOf({ target, analysis, choices, cutoff, pinned, progress }: SessionState): PanelState {
  const { data, summary, problem, settled } = analysis ?? {};
  const source = target && {
    label: kindOf(target.source).label(target.source),
    canReveal: kindOf(target.source).locate !== undefined,
    canReset: analysis !== undefined && canReset(analysis),
  };
  return {
    source,
    fitKey: fitKeyOf(analysis),
    refitting: analysis !== undefined && fitKeyOf({ ...analysis, choices }) !== fitKeyOf(analysis),
    choices,
    cutoff,
    pinned,
    savedModels: savedModels(),
    progress,
    data,
    summary,
    problem,
    settled,
  };
}

/** Keeps a page in step with the session, and does what the page asks. */
export function connect(
  webview: vscode.Webview,
  session: Session,
  analyzer: Analyzer,
  lesson: () => Lesson | undefined,
): vscode.Disposable {
  const views = new Map<number, AbortController>();
  const send = (message: ToPage): void => void webview.postMessage(stringify(message));
  const curvesAhead = new CurvesAhead(analyzer, send);

  function cancelViews(): void {
    views.forEach((view) => view.abort());
    curvesAhead.cancel();
  }

  function sendState(): void {
    const state = { ...stateOf(session.state), lesson: lesson() };
    send({ type: "state", state });
    curvesAhead.offer(session.state.analysis, state.fitKey);
  }

  async function sendView({ id, fitKey, name, args }: Extract<FromPage, { type: "view" }>): Promise<void> {
    const { analysis } = session.state;
    // The page is about to hear of a newer fit, and will ask again.
    if (!analysis || fitKey !== fitKeyOf(analysis)) return;
    const controller = new AbortController();
    views.set(id, controller);
    try {
      const outcome = await analyzer.view(analysis, name as ViewName, args as ViewArgs<ViewName>, {
        signal: controller.signal,
        onProgress: (fraction) => send({ type: "progress", id, fraction }),
      });
      send({ type: "outcome", id, outcome });
    } catch (error) {
      if (!controller.signal.aborted) throw error;
    } finally {
      if (views.get(id) === controller) views.delete(id);
    }
  }

  function handle(message: FromPage): unknown {
    const { target, analysis } = session.state;
    switch (message.type) {
      case "ready":
        cancelViews();
        return sendState();
      case "view":
        return sendView(message);
      case "cancelView":
        return views.get(message.id)?.abort();
      case "choose":
        return session.choose(message.change);
      case "chooseModel":
        return session.choose(builtInChoice(session.state, message.model));
      case "chooseTyped":
        return session.choose(typedChoice(session.state, message.saved));
      case "saveModel":
        return saveModel(session);
      case "setCutoff":
        return session.setCutoff(message.cutoff);
      case "settle":
        return target && analysis && session.show(withAnswer(target, analysis, message.choice));
      case "chooseColumn":
        return target && analysis && session.revise(withColumn(target, analysis, message.role, message.column));
      case "readAfresh":
        if (target) analyzer.readings.forget(target.source, analysis?.settled ?? [], analysis?.data?.name);
        return target && session.show({ source: target.source });
      case "pin":
        return session.setPinned(message.pinned);
      case "reveal":
        return target && reveal(target.source, message.what === "problem" ? analysis?.problem : undefined);
      case "copy":
        return vscode.commands.executeCommand("likelihoodLens.copyResult");
      case "export":
        return vscode.commands.executeCommand("likelihoodLens.exportResult");
      case "saveChart":
        return saveFile(
          message.name,
          "png",
          Uint8Array.from(atob(message.png), (byte) => byte.charCodeAt(0)),
        );
      case "example":
        return session.show({ source: { kind: "example" } });
      case "cancel":
        return session.cancel();
      case "resume":
        return session.resume();
    }
  }

  return vscode.Disposable.from(
    { dispose: cancelViews },
    session.onDidChange(sendState),
    webview.onDidReceiveMessage((received: unknown) => {
      const message = v.safeParse(FromPage, received);
      if (message.success) handle(message.output);
    }),
  );
}
