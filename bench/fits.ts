// The library's `fit`, with standard errors and intervals, against its peers.
import { findPeers } from "../scripts/peers";
import { models } from "../src/engine";
import { contest, type Job, type Peer, type Times } from "./contest";
import { figure, printTable } from "./table";
import { nameOf, type Task } from "./tasks";
import { geometricMean } from "./timing";

const SIZES = [100, 10_000, 1_000_000];
const ITERATIVE = ["weibull", "gumbel", "logistic", "student-t", "gev"];
const CLOSED_FORM = ["exponential", "normal", "lognormal", "gamma"];
const CENSORED = ["weibull", "lognormal", "gamma"];

type Run = (job: Job) => Times;

const against = (times: Times, peer: Peer): string =>
  times[peer] ? `${figure(times[peer])} (${figure(times[peer] / times.ours)}×)` : "–";

function summaryRow(all: Times[], peers: Peer[]): string[] {
  const ratios = (peer: Peer): number[] => all.map((times) => (times[peer] ?? 0) / times.ours).filter(Boolean);
  const mean = (peer: Peer): string => `**${figure(geometricMean(ratios(peer)))}×**`;
  return ["Geometric mean", "", ...peers.map(mean)];
}

function sideBySide(run: Run, title: string, ids: string[], n: number, peers: Peer[]): void {
  const all = ids.map((model) => run({ model, n, peers }));
  const rows = ids.map((id, i) => [id, figure(all[i].ours), ...peers.map((peer) => against(all[i], peer))]);
  printTable(
    `${title}, n = ${n.toLocaleString("en-US")}`,
    ["Model", "Ours, ms", ...peers],
    [...rows, summaryRow(all, peers)],
  );
}

const OTHER_TASKS: Task[] = [
  ...models.filter(({ id }) => !ITERATIVE.includes(id)).map(({ id }) => ({ model: id })),
  ...(["weighted", "quantile", "typed"] as const).map((variant) => ({ model: "weibull", variant })),
];

const CENSORED_TASKS: Task[] = [
  ...(["censored", "rounded", "intervals"] as const).flatMap((variant) =>
    CENSORED.map((model) => ({ model, variant })),
  ),
  { model: "weibull", variant: "left-censored" },
];

function atEverySize(run: Run, title: string, jobs: Task[]): void {
  const rows = jobs.map((job) => {
    const cells = SIZES.map((n) => run({ ...job, n, peers: ["iminuit"] })).map(
      (times) => `${figure(times.ours)} / ${against(times, "iminuit")}`,
    );
    return [nameOf(job), ...cells];
  });
  printTable(`${title}: our ms / iminuit's ms`, ["Job", ...SIZES.map((n) => `n = ${n.toLocaleString("en-US")}`)], rows);
}

export function fitParts(folder: string): Record<string, () => void> {
  const run: Run = (job) => contest(job, findPeers(), folder);
  return {
    // R would take many minutes on a million values.
    iterative: () =>
      SIZES.forEach((n) =>
        sideBySide(
          run,
          "Iterative fits",
          ITERATIVE,
          n,
          n > 1e5 ? ["iminuit"] : ["iminuit", "scipy", "fitdistrplus", "bbmle"],
        ),
      ),
    closed: () => sideBySide(run, "Closed forms", CLOSED_FORM, 1_000_000, ["scipy"]),
    others: () => atEverySize(run, "Other jobs", OTHER_TASKS),
    censored: () => atEverySize(run, "Censored samples", CENSORED_TASKS),
  };
}
