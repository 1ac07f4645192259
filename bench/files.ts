// Reading, and the command line as a whole process.
import { spawnSync } from "node:child_process";
import { appendFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { buildSync } from "esbuild";
import type { Peers } from "../scripts/peers";
import { seededRandom } from "../src/engine/math/random";
import { draw, MEMBERS } from "./members";
import { figure, printTable } from "./table";
import { fastest } from "./timing";

const MILLION = 1_000_000;

const written = (seed: number): string[] =>
  Array.from(draw("gamma", MEMBERS.gamma, MILLION, seededRandom(seed)), (x) => x.toPrecision(6));

function csvFile(folder: string, millions: number): string {
  const path = join(folder, `${millions}.csv`);
  writeFileSync(path, "value\n");
  for (let part = 0; part < millions; part++) appendFileSync(path, `${written(part).join("\n")}\n`);
  return path;
}

function output(command: string, args: string[], env?: NodeJS.ProcessEnv): { stdout: string; stderr: string } {
  const result = spawnSync(command, args, { env, encoding: "utf8" });
  if (result.status !== 0) throw new Error(result.stderr);
  return result;
}

const REPORT_MEMORY = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

/** Milliseconds, and peak megabytes. */
function timeRanking(path: string): [number, number] {
  const args = ["dist/cli.js", "fit", path];
  const { stderr } = output(process.execPath, ["--import", REPORT_MEMORY, ...args]);
  return [fastest(() => output(process.execPath, args), 5), (Number(stderr) * 1024) / MILLION];
}

/** The readers as they ship. Unbundled, every use of an import goes through a getter. */
function bundledInput(folder: string): typeof import("../src/input") {
  const outfile = join(folder, "input.js");
  buildSync({ entryPoints: ["src/input/index.ts"], bundle: true, minify: true, platform: "node", outfile });
  return createRequire(outfile)(outfile);
}

export function timeFiles(peers: Peers, folder: string): void {
  const { readSelection } = bundledInput(folder);
  const literal = `[${written(0).join(", ")}]`;
  const [ours, theirs] = [readSelection(literal, "json").sample.values, JSON.parse(literal) as number[]];
  if (!theirs.every((value, i) => value === ours[i])) throw new Error("The literal was misread.");
  const [reading, parsing] = [fastest(() => readSelection(literal, "json"), 2), fastest(() => JSON.parse(literal), 2)];

  const path = csvFile(folder, 1);
  const ranked: string[] = JSON.parse(output(process.execPath, ["dist/cli.js", "fit", path, "--json"]).stdout).fits.map(
    ({ model }: { model: string }) => model,
  );
  const scipy = fastest(() => {
    const [best] = JSON.parse(output(peers.python, ["bench/peers.py", "rank", path, ...ranked], peers.env).stdout);
    if (best !== ranked[0]) throw new Error(`scipy ranks ${best} first, and we rank ${ranked[0]}.`);
  });
  const [[million], [tenMillion, megabytes]] = [path, csvFile(folder, 10)].map(timeRanking);
  printTable(
    "Reading, and the command line",
    ["Job", "Ours", "Against", "Ratio"],
    [
      [
        "A literal of a million values",
        `${figure(reading)} ms`,
        `\`JSON.parse\`, ${figure(parsing)} ms`,
        `${figure(parsing / reading)}× as fast`,
      ],
      [
        "A million-row CSV to ranked models",
        `${figure(million)} ms`,
        `pandas and scipy, ${figure(scipy)} ms`,
        `${figure(scipy / million)}× as fast`,
      ],
      ["Ten million rows", `${figure(tenMillion)} ms`, "a million rows", `${figure(tenMillion / million)}× the time`],
      [
        "Ten million rows, peak memory",
        `${figure(megabytes)} MB`,
        "the values' own 80 MB",
        `${figure(megabytes / 80)}× the size`,
      ],
    ],
  );
}
