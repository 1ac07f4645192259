// One job done by the built library and by its peers, on the same data.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import type { Peers } from "../scripts/peers";
import type { Estimate } from "../src";
import { findModel } from "../src/engine";
import { MEMBERS } from "./members";
import { prepare, QUANTILE, type Task } from "./tasks";
import { fastest, SECONDS } from "./timing";

const { fit }: typeof import("../src") = createRequire(resolve("package.json"))("./dist/index.js");

export type Peer = "iminuit" | "scipy" | "fitdistrplus" | "bbmle";

export interface Job extends Task {
  n: number;
  peers: Peer[];
}

/** Milliseconds. A peer that failed or disagreed has none. */
export type Times = { ours: number } & Partial<Record<Peer, number>>;

/** For each estimate: its value, then its interval if the peer gives one. */
interface Result {
  milliseconds: number;
  answers: number[][];
}

/** Minuit stops about 0.02 standard errors from the top, and a quarter of an interval is about one. */
const AGREEMENT = 0.1;

function fromR(peers: Peers, job: Job, file: string, numbers: number[]): Partial<Record<Peer, Result>> {
  const output = execFileSync(peers.rscript, ["bench/peers.R", job.model, file, ...[SECONDS, ...numbers].map(String)], {
    env: peers.env,
  });
  const lines = String(output)
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/));
  return Object.fromEntries(
    lines.map(([name, milliseconds, ...figures]) => {
      const width = name === "bbmle" ? 3 : 1;
      const answers = Array.from({ length: figures.length / width }, (_, i) =>
        figures.slice(i * width, (i + 1) * width).map(Number),
      );
      return [name, { milliseconds: Number(milliseconds), answers }];
    }),
  );
}

function agrees(ours: Estimate[], { answers }: Result): boolean {
  return answers.every((figures, i) => {
    const { estimate, interval } = ours[i];
    return figures.every(
      (figure, j) => Math.abs(figure - [estimate, ...interval][j]) <= (AGREEMENT * (interval[1] - interval[0])) / 4,
    );
  });
}

export function contest(job: Job, peers: Peers, folder: string): Times {
  const [values, options] = prepare(job, job.n);
  const { parameters, quantities } = fit(values, options);
  const ours = Object.values({ ...parameters, ...quantities });
  const save = (name: string, array: unknown): string | undefined => {
    if (array instanceof Float64Array) writeFileSync(join(folder, name), array);
    return array ? join(folder, name) : undefined;
  };
  const start = Object.keys(parameters).map((name) => MEMBERS[job.model][name]);
  const steps = Object.values(parameters).map(({ interval: [low, high] }) => (high - low) / 4);
  const files = {
    values: save("values", values) as string,
    weights: save("weights", options.weights),
    event: save("event", options.event),
    upper: save("upper", options.upper),
  };
  const described = {
    ...job,
    ...files,
    start,
    steps,
    fix: options.fix ?? {},
    seconds: SECONDS,
    resolution: options.resolution,
    isCount: findModel(job.model).kind === "counts",
    quantile: options.of && QUANTILE,
  };
  writeFileSync(join(folder, "job.json"), JSON.stringify(described));

  const times: Times = { ours: fastest(() => fit(values, options)) };
  const fromPython = JSON.parse(
    String(execFileSync(peers.python, ["bench/peers.py", join(folder, "job.json")], { env: peers.env })),
  );
  const results: Partial<Record<Peer, Result>> = {
    ...fromPython,
    ...(job.peers.includes("bbmle") && fromR(peers, job, files.values, [...start, ...steps])),
  };
  for (const peer of job.peers) {
    const result = results[peer];
    if (result && agrees(ours, result)) times[peer] = result.milliseconds;
    else console.error(`${peer} gave another answer for ${JSON.stringify(job)}: ${JSON.stringify(result?.answers)}`);
  }
  return times;
}
