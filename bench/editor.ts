// What a user waits for, measured on the packaged extension in code-server.
import type { Frame } from "@playwright/test";
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Workbench } from "../scripts/editor/workbench";
import { seededRandom } from "../src/engine/math/random";
import { Host } from "./editor/host";
import { click, stepUp, timePage, watchPage } from "./editor/page";
import { MEMBERS, draw } from "./members";
import { printTable, spread } from "./table";

/** `ONLY=starts,hovers` leaves out the other scenes. */
const only = process.env.ONLY;
const STARTS = 5;
/** A window that has just loaded keeps every core busy for a while. */
const SETTLING_MS = 3000;
const MILLION = 1_000_000;
const LARGE_MODELS = ["gamma", "lognormal", "weibull", "student-t", "normal"];
const TABS = ["Fit", "Information", "Explore", "Likelihood"];

interface Times {
  /** Without VS Code's relaying of requests and messages. */
  own?: number;
  /** With it. */
  whole?: number;
}

/** By action, in the order of first use. */
const rows = new Map<string, { budget: string; runs: Times[] }>();
function record(action: string, budget: string, times: Times): void {
  rows.set(action, { budget, runs: [...(rows.get(action)?.runs ?? []), times] });
}

const random = seededRandom(7);
const values = (model: string, n: number): number[] =>
  Array.from(draw(model, MEMBERS[model], n, random), (value) => Number(value.toPrecision(6)));
const literal = (model: string): string => `sample = [${values(model, 1000).join(", ")}]\n`;
/** One line for each model, so that no answer can come from a cache. */
const literals = (): string => Object.keys(MEMBERS).map(literal).join("");
const LINES = Object.keys(MEMBERS).length;

class Scenes {
  constructor(
    private readonly editor: Workbench,
    private readonly host: Host,
  ) {}

  private async open(name: string, text: string): Promise<void> {
    const path = join(this.editor.workspace, name);
    writeFileSync(path, text);
    await this.host.call("open", path);
    // Taking in a document is VS Code's work.
    await this.host.call("longestBlock");
  }

  private async hover(line: number, column: number, isData: boolean): Promise<Times> {
    const { text, ...times } = await this.host.call("hover", line, column);
    assert.equal(text.includes("Change model"), isData, `The hover on line ${line + 1} was: ${text}`);
    return times;
  }

  private async noteBlock(during: string): Promise<void> {
    record(`Longest block of the host, ${during}`, "50", { whole: await this.host.call("longestBlock") });
  }

  async starts(): Promise<void> {
    for (let run = 0; run < STARTS; run++) {
      if (run > 0) await this.host.startedBy(() => this.editor.page.reload());
      record("Activation", "20", await this.host.call("activation"));
      await this.open(`first${run}.py`, literal(LARGE_MODELS[run]));
      await setTimeout(SETTLING_MS);
      record("First hover of a window, which starts the engine", "", { own: (await this.hover(0, 12, true)).own });
    }
  }

  async hovers(): Promise<void> {
    await this.open("hovered.py", literals());
    for (let line = 0; line < LINES; line++) {
      const { own, whole } = await this.hover(line, 12, true);
      record("Hover on 1,000 values, model choice included", "30", { own });
      record("The same, until the fit check has been added", "", { whole });
    }

    const code = "def scale(values, factor):\n    return [value * factor for value in values]\n\n".repeat(9000);
    const part = `${code}resize(image, 640, 480, 3)\n${literal("gamma")}`;
    const [parts, length] = [Math.ceil(20e6 / part.length), part.split("\n").length - 1];
    await this.open("large.py", part.repeat(parts));
    for (let end = length; end <= parts * length; end += length) {
      record("Hover over code in a 20 MB file", "1", await this.hover(end - 301, 14, false));
      record("Hover over numbers that are not data, in that file", "1", await this.hover(end - 2, 15, false));
      record("Hover on 1,000 values in that file", "30", { own: (await this.hover(end - 1, 12, true)).own });
      await this.noteBlock("during those three hovers");
    }

    const output = "epoch 12 finished with loss 0.35 after 4 retries\n";
    await this.open("large.txt", output.repeat(20e6 / output.length));
    for (let i = 1; i <= LINES; i++)
      record(
        "Hover over words among numbers, in 20 MB of text without brackets",
        "1",
        await this.hover(i * 10_000, 2, false),
      );

    // Real code, whose blocks, strings and comments give the reader more to do.
    const lines = readFileSync(require.resolve("typescript"), "utf8").split("\n");
    await this.open("compiler.js", lines.join("\n"));
    const calls = [...lines.keys()].filter(
      (line) => /\w\(.*\b\d+.*, \d+.*, \d+/.test(lines[line]) && !/[[{]/.test(lines[line]),
    );
    for (let i = 0; i < LINES; i++) {
      const line = calls[Math.floor((i * calls.length) / LINES)];
      const { own } = await this.hover(line, lines[line].search(/, \d/) + 2, false);
      record("Hover over numbers in calls, in the 9 MB of the TypeScript compiler", "1", { own });
    }
  }

  /** Selects lines that hold `n` values, and then opens each tab on them. */
  private async visit(frame: Frame, line: number, count: number, n: number, budget: string): Promise<void> {
    const { panel } = this.editor;
    const size = `${n.toLocaleString("en")} values`;
    let own: number | undefined;
    const { drawn } = await timePage(frame, async () => {
      const selected = await this.host.call("select", line, count);
      assert.equal(selected.n, n);
      own = selected.own;
      return selected.start;
    });
    record(`Selection to first chart, ${size}`, budget, { own, whole: drawn });
    for (const name of TABS) {
      const { done } = await timePage(frame, () => click(panel.frame.getByRole("tab", { name, exact: true })));
      record(`Opening the ${name} tab, ${size}`, "200", { whole: done });
    }
    await this.noteBlock(`from selection to last tab, ${size}`);
  }

  async panel(): Promise<void> {
    const { panel } = this.editor;
    await this.open("selected.py", literal("weibull") + literals());
    await this.host.call("command", "likelihoodLens.analyzeSelection");
    await panel.chart("Likelihood contours").waitFor();
    await panel.settled();
    const frame = await watchPage(panel);
    for (let step = 0; step < 30; step++) {
      const { drawn, done } = await timePage(frame, () => stepUp(panel.field("Likelihood cutoff")));
      record("A step of the k slider with four charts, to the first redraw", "17", { own: drawn });
      record("The same, until the contour and the figures are exact", "", { whole: done });
    }
    for (let line = 1; line <= LINES; line += 2) await this.visit(frame, line, 1, 1000, "150");

    for (let run = 0; run < STARTS; run++) {
      await this.open(`pair${run}.py`, literal(LARGE_MODELS[run]) + literal(LARGE_MODELS[run]));
      await this.host.call("select", 0, 1);
      await this.host.call("command", "likelihoodLens.selectForCompare");
      await timePage(frame, async () => (await this.host.call("select", 1, 1)).start);
      const { done } = await timePage(frame, () => this.host.call("command", "likelihoodLens.compareWithSelected"));
      record("Opening the Compare tab on two new samples of 1,000", "200", { whole: done });
    }
    await click(panel.frame.getByRole("tab", { name: "Likelihood", exact: true }));

    for (const model of LARGE_MODELS) {
      await this.open(`${model}.txt`, `${values(model, MILLION).join("\n")}\n`);
      await this.visit(frame, 0, MILLION, MILLION, "1000");
    }
  }
}

export async function timeEditor(folder: string): Promise<void> {
  const host = new Host(folder);
  const editor = await host.startedBy(() => Workbench.launch({ beside: folder }));
  try {
    const scenes = new Scenes(editor, host);
    for (const scene of ["starts", "hovers", "panel"] as const)
      if (!only || only.includes(scene)) await scenes[scene]();
  } finally {
    await editor.close();
  }
  printTable(
    "In the editor, in ms: median / 95th percentile / worst",
    ["Action", "Budget", "The extension's own part", "With VS Code's part", "Runs"],
    [...rows].map(([action, { budget, runs }]) => [
      action,
      budget,
      spread(runs.flatMap(({ own }) => own ?? [])),
      spread(runs.flatMap(({ whole }) => whole ?? [])),
      String(runs.length),
    ]),
  );
}
