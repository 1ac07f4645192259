// A second extension in the same host, which holds the stopwatch. The packaged extension runs unchanged beside it.
import { createRequire } from "node:module";
import { connect } from "node:net";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import * as vscode from "vscode";
import { name, publisher } from "../../package.json";
import type { LikelihoodLens } from "../../src/extension/start";

const lens = vscode.extensions.getExtension<LikelihoodLens>(`${publisher}.${name}`)!;
const delays = monitorEventLoopDelay({ resolution: 1 });
/** Loading the bundle and calling `activate`, and that with the making of the API object that VS Code gives it. */
let activation: { own: number; whole: number } | undefined;
/** When each of the extension's hover providers was called, and when it answered. */
let provided: Promise<[number, number]>[] = [];

/** The clock that the host and the page share. */
const now = (): number => performance.timeOrigin + performance.now();

/** Runs before VS Code activates the extension, and puts timers around its entry points. */
function instrument(): void {
  const main = join(lens.extensionPath, lens.packageJSON.main);
  const load = createRequire(main);
  const start = now();
  const { languages } = load("vscode") as typeof vscode;
  const makingApi = now() - start;
  const entry = load(main);
  const loading = now() - start - makingApi;
  load.cache[load.resolve(main)]!.exports = {
    activate(context: vscode.ExtensionContext): LikelihoodLens {
      const start = now();
      const api = entry.activate(context);
      const own = loading + now() - start;
      activation = { own, whole: makingApi + own };
      return api;
    },
  };
  const { registerHoverProvider } = languages;
  languages.registerHoverProvider = (selector, provider) =>
    registerHoverProvider(selector, {
      provideHover(...args) {
        const start = now();
        const hover = provider.provideHover(...args);
        provided.push(Promise.resolve(hover).then(() => [start, now()]));
        return hover;
      },
    });
}

const editor = (): vscode.TextEditor => vscode.window.visibleTextEditors[0];

const actions = {
  async activation(): Promise<{ own: number; whole: number }> {
    while (!lens.isActive) await setTimeout(10);
    if (!activation) throw new Error("The extension was activated before the probe.");
    return activation;
  },

  async open(path: string): Promise<void> {
    await vscode.window.showTextDocument(vscode.Uri.file(path), { viewColumn: vscode.ViewColumn.One });
  },

  async hover(line: number, column: number): Promise<{ own: number; whole: number; text: string }> {
    provided = [];
    const start = now();
    const at = [editor().document.uri, new vscode.Position(line, column)];
    const hovers = await vscode.commands.executeCommand<vscode.Hover[]>("vscode.executeHoverProvider", ...at);
    const whole = now() - start;
    const text = hovers.flatMap(({ contents }) => contents.map((part) => (part as vscode.MarkdownString).value));
    const times = await Promise.all(provided);
    const [called, answered] = [0, 1].map((end) => Math.min(...times.map((span) => span[end])));
    return { own: answered - called, whole, text: text.join("\n") };
  },

  /** Selects whole lines, and waits until the panel's session has their estimates. */
  async select(line: number, count: number): Promise<{ start: number; own: number; n?: number }> {
    const before = lens.exports.current();
    const start = now();
    let heard = NaN;
    const listener = vscode.window.onDidChangeTextEditorSelection(() => (heard = now()));
    editor().selection = new vscode.Selection(line, 0, line + count, 0);
    while ([before, undefined].includes(lens.exports.current())) await setTimeout(1);
    listener.dispose();
    return { start, own: now() - heard, n: lens.exports.current()!.summary?.fit.n };
  },

  /** Returns the time at which it began. */
  async command(id: string): Promise<number> {
    const start = now();
    await vscode.commands.executeCommand(id);
    return start;
  },

  /** The longest time between two turns of the host's event loop since the last call. */
  longestBlock(): number {
    const longest = delays.max / 1e6;
    delays.reset();
    return longest;
  },
};
export type Actions = typeof actions;

export function activate({ extensionPath }: vscode.ExtensionContext): void {
  instrument();
  delays.enable();
  const socket = connect(join(extensionPath, "socket"));
  createInterface(socket).on("line", async (line) => {
    const [action, ...args] = JSON.parse(line) as [keyof Actions, ...unknown[]];
    try {
      socket.write(`${JSON.stringify({ value: await Reflect.apply(actions[action], actions, args) })}\n`);
    } catch (error) {
      socket.write(`${JSON.stringify({ error: String(error) })}\n`);
    }
  });
}
