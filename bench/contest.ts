// One job done by the built library and by its peers, on the same data.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import type { Peers } from "../scripts/peers";
import type { Estimate, FitOptions } from "../src";
import { findModel } from "../src/engine";
import { seededRandom } from "../src/engine/math/random";
import { constantOf, draw, MEMBERS } from "./members";
import { fastest, SECONDS } from "./timing";

const { fit }: typeof import("../src") = createRequire(resolve("package.json"))("./dist/index.js");

export type Peer = "iminuit" | "scipy" | "fitdistrplus" | "bbmle";

export interface Job {
  model: string;
  n: number;
  peers: Peer[];
  variant?: "censored" | "left-censored" | "intervals" | "rounded" | "weighted" | "quantile" | "typed";
}

/** Milliseconds. A peer that failed or disagreed has none. */
export type Times = { ours: number } & Partial<Record<Peer, number>>;

/** For each estimate: its value, then its interval if the peer gives one. */
interface Result {
  milliseconds: number;
  answers: number[][];
}

/** The peers' 95% intervals use the large-sample cutoff. */
const K = Math.exp(-3.841458820694124 / 2);
const QUANTILE = 0.1;

/** Minuit stops about 0.02 standard errors from the top, and a quarter of an interval is about one. */
const AGREEMENT = 0.1;

function prepare({ model, n, variant }: Job): [Float64Array, FitOptions] {
  const random = seededRandom(n + model.length);
  const values = draw(model, MEMBERS[model], n, random);
  const options: FitOptions = { model, k: K, fix: constantOf(model, MEMBERS[model]) };
  if (variant === "weighted") options.weights = values.map(() => Math.ceil(5 * random()));
  if (variant === "quantile") options.of = [`quantile(${QUANTILE})`];
  if (variant === "typed") {
    const formula = "log(shape/scale) + (shape - 1)*log(x/scale) - (x/scale)^shape";
    return [values, { k: K, formula, where: "x > 0, shape > 0, scale > 0" }];
  }
  const sorted = values.slice(0, 1000).sort();
  const [lowQuartile, highQuartile] = [0.25, 0.75].map((p) => sorted[Math.floor(p * sorted.length)]);
  const spread = highQuartile - lowQuartile;
  if (variant === "left-censored") {
    const upper = values.map((x) => Math.max(x, lowQuartile));
    return [values.map((x) => (x > lowQuartile ? x : -Infinity)), { ...options, upper }];
  }
  if (variant === "intervals") {
    const widths = values.map(() => (0.2 + random()) * spread);
    const upper = values.map((x, i) => x + random() * widths[i]);
    return [upper.map((high, i) => Math.max(0, high - widths[i])), { ...options, upper }];
  }
  if (variant === "rounded") {
    const resolution = spread / 10;
    return [values.map((x) => resolution * Math.round(x / resolution)), { ...options, resolution }];
  }
  if (variant !== "censored") return [values, options];
  const limits = draw(model, MEMBERS[model], n, random).map((limit) => 1.5 * limit);
  return [
    values.map((x, i) => Math.min(x, limits[i])),
    { ...options, event: values.map((x, i) => Number(x <= limits[i])) },
  ];
}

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
  const [values, options] = prepare(job);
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
