// What the worker does for each part of the panel, timed in Node.
import { median } from "d3-array";
import type { Sample } from "../src/engine/sample";
import { datasetOf } from "../src/library/sample";
import type { Choices } from "../src/worker/choices";
import { Subject } from "../src/worker/subject";
import { type ViewArgs, type ViewName, answer } from "../src/worker/views";
import { MEMBERS } from "./members";
import { figure, printTable } from "./table";
import { nameOf, prepare, type Task } from "./tasks";

const READ_ALREADY = { kind: "file", content: new Blob(), language: "plaintext", options: {} } as const;

const SIZES = [30, 1000, 1_000_000];
const MODELS = ["poisson", "negative-binomial", "lognormal", "gamma", "weibull", "student-t", "gev", "normal-mixture"];
const SAMPLES: Record<string, Task[]> = {
  "exact values": MODELS.map((model) => ({ model })),
  "censored samples": [
    { model: "weibull", variant: "censored" },
    { model: "lognormal", variant: "left-censored" },
    { model: "gamma", variant: "rounded" },
    { model: "weibull", variant: "intervals" },
    { model: "lognormal", variant: "intervals" },
  ],
};
const cutoff = { level: 0.95 };
const lowestK = 0.01;

interface Case {
  /** The first two free parameters. */
  of: string;
  up?: string;
  truth: number;
  size: number;
}
type Ask = { [Name in ViewName]: [Name, ViewArgs<Name>] }[ViewName];

/** In the order in which they are asked, each after what the earlier ones have left behind. */
const FEATURES: Record<string, (about: Case) => Ask | undefined> = {
  "Estimates and intervals": () => ["summary", cutoff],
  "Ranking of all models": () => ["ranking", {}],
  "Profile curve": ({ of }) => ["profile", { of, lowestK }],
  Contours: ({ of, up }) => (up ? ["joint", { across: of, up, lowestK, ks: [0.15, 0.5, 0.02] }] : undefined),
  Histogram: () => ["histogram", {}],
  "Quantile plot": () => ["quantiles", {}],
  "Distribution function": () => ["distribution", {}],
  "Fit check": () => ["checks", {}],
  "Comparison of the two halves": () => ["comparison", { names: ["A", "B"], cutoff }],
  "Score curve": ({ of }) => ["score", { of, lowestK }],
  "Test of a value": ({ of, truth }) => ["ordering", { of, value: truth, cutoff }],
  Relabelling: ({ of }) => ["relabelling", { of, cutoff, lowestK }],
  "Fisher information": () => ["information", { labels: {} }],
  "I(θ)": ({ of }) => ["informationCurve", { of }],
  "Sample size": ({ of }) => ["precision", { of, margin: { relative: 0.05 }, cutoff }],
  Sufficiency: () => ["sufficiency", {}],
  "Area under the likelihood": ({ of }) => ["slice", { of }],
  "Accumulating data": ({ of }) => ["accumulation", { of, shuffled: false, cutoff }],
  "100 repeated experiments, of up to 1,000 values": ({ of, truth, size }) => [
    "repetition",
    { setup: { name: of, truth, size: Math.min(size, 1000), seed: 1 }, repeats: 100, cutoff, wanted: 0.9 },
  ],
};

function subjectOf(sample: Sample): Subject {
  const half = sample.values.length / 2;
  const halfOf = (array: Float64Array, side: number): Float64Array => array.subarray(side * half, (side + 1) * half);
  const groups = ["A", "B"].map((name, side) => ({
    name,
    sample: { ...sample, values: halfOf(sample.values, side), upper: sample.upper && halfOf(sample.upper, side) },
    indices: new Uint32Array(half).map((_, index) => side * half + index),
  }));
  return new Subject({ sample, missing: 0, skipped: [], groups, placeOf: (line) => ({ line, column: 0 }) });
}

interface Timed {
  task: Task;
  total: number;
  /** The longest stretch without a checkpoint, in which the work can neither report progress nor stop. */
  stretch: number;
}

async function time(subject: Subject, task: Task, [name, args]: Ask): Promise<Timed> {
  const choices: Choices = { model: task.model };
  const start = performance.now();
  let [last, stretch] = [start, 0];
  async function checkpoint(): Promise<void> {
    stretch = Math.max(stretch, performance.now() - last);
    last = performance.now();
  }
  await answer({ input: READ_ALREADY, choices, checkpoint, readSubject: async () => subject }, { name, args, choices });
  await checkpoint();
  return { task, total: last - start, stretch };
}

async function timeSize(tasks: Task[], size: number): Promise<Timed[][]> {
  const times: Timed[][] = Object.keys(FEATURES).map(() => []);
  for (const task of tasks) {
    const subject = subjectOf(datasetOf(...prepare(task, size)).sample);
    const [[of, truth], [up] = []] = Object.entries(MEMBERS[task.model]);
    for (const [row, feature] of Object.values(FEATURES).entries()) {
      const ask = feature({ of, up, truth, size });
      if (ask) times[row].push(await time(subject, task, ask));
    }
  }
  return times;
}

function cell(times: Timed[]): string {
  const worst = times.reduce((a, b) => (b.total > a.total ? b : a));
  return `${figure(median(times, ({ total }) => total)!)} / ${figure(worst.total)} (${nameOf(worst.task)})`;
}

async function timeTasks(title: string, tasks: Task[]): Promise<void> {
  // A first pass on other data lets the compiler warm up.
  await timeSize(tasks, 200);
  const columns: Timed[][][] = [];
  for (const size of SIZES) columns.push(await timeSize(tasks, size));
  printTable(
    `Features on ${title}, in ms: median / slowest of ${tasks.length} samples`,
    ["Feature", ...SIZES.map((size) => `n = ${size.toLocaleString("en")}`), "Longest stretch without progress"],
    Object.keys(FEATURES).map((feature, row) => [
      feature,
      ...columns.map((column) => cell(column[row])),
      figure(Math.max(...columns.flatMap((column) => column[row].map(({ stretch }) => stretch)))),
    ]),
  );
}

export async function timeFeatures(): Promise<void> {
  for (const [title, tasks] of Object.entries(SAMPLES)) await timeTasks(title, tasks);
}
