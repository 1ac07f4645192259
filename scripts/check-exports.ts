// Runs the generated code for every model in real scipy and R, and compares what it prints with our own fit.
// An argument limits it to the cases whose names match that pattern.
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { Dataset, type Fit, fitModel, models, summarizeChecked } from "../src/engine";
import { exportAs, takeawayOf } from "../src/report/export";
import { COUNTERPARTS, type Language } from "../src/report/export/counterparts";
import { type Case, cases } from "./export-cases";
import { findPeers } from "./peers";

/** As a share of the interval's width, or for a standard error of itself. */
const TOLERANCE = 1e-3;
const LOG_LIKELIHOOD_TOLERANCE = 1e-5;

const numberOf = (text: string): number => Number(text.replace(/inf/i, "Infinity"));

/** The largest difference in the parameters' rows, and that in the log-likelihood. */
function differences(fit: Fit, output: string): [number, number] {
  const [[, logLikelihood], , ...rows] = output
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/));
  const gaps = Object.values(fit.parameters).flatMap(({ estimate, standardError, interval }, i) => {
    const found = rows[i].slice(1).map(numberOf);
    const ends = [estimate, ...interval].filter(Number.isFinite);
    const width = Math.max(...ends) - Math.min(...ends);
    const gap = (ours: number, theirs: number): number => (ours === theirs ? 0 : Math.abs(ours - theirs) / width);
    const errorGap = fit.status === "regular" ? Math.abs(found[1] / (standardError ?? NaN) - 1) : 0;
    return [gap(estimate, found[0]), errorGap, ...interval.map((end, side) => gap(end, found.slice(-2)[side]))];
  });
  return [Math.max(...gaps), Math.abs(numberOf(logLikelihood) - fit.logLikelihood)];
}

async function main(): Promise<void> {
  const peers = findPeers();
  const folder = mkdtempSync(join(tmpdir(), "lens-exports-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  const pattern = new RegExp(process.argv[2] ?? "");
  const jobs = cases()
    .flatMap((item) => (["scipy", "r"] as const).map((language): [Case, Language] => [item, language]))
    .filter(([{ name }, language]) => pattern.test(`${name} in ${language}`));
  const total = jobs.length;
  let [agreed, worst] = [0, 0];

  async function check({ name, model, sample, fix }: Case, language: Language): Promise<void> {
    const fitted = fitModel(model, new Dataset(sample), fix);
    const fit = summarizeChecked(fitted, {});
    const file = join(folder, `${jobs.length}.${language === "r" ? "R" : "py"}`);
    writeFileSync(file, await exportAs(language, takeawayOf(fitted, fit, { name, missing: 0, skipped: [] })));
    const started = Date.now();
    const { stdout } = await promisify(execFile)(language === "r" ? peers.rscript : peers.python, [file], {
      env: peers.env,
    });
    const [gap, height] = differences(fit, stdout);
    const agrees = gap < TOLERANCE && height < LOG_LIKELIHOOD_TOLERANCE;
    const figures = `${gap.toExponential(0)}, log-likelihood ${height.toExponential(0)}, ${((Date.now() - started) / 1000).toFixed(1)} s`;
    console.log(`${agrees ? "agrees " : "DIFFERS"} ${JSON.stringify(name)} in ${language}: ${figures}`);
    if (agrees) [agreed, worst] = [agreed + 1, Math.max(worst, gap)];
    else
      console.log(
        stdout,
        Object.values(fit.parameters).map(({ estimate, standardError, interval }) =>
          [estimate, standardError, ...interval].join(" "),
        ),
      );
  }

  async function work(): Promise<void> {
    for (let job; (job = jobs.shift());) {
      const [item, language] = job;
      await check(item, language).catch((error: Error) =>
        console.log(`FAILS   ${item.name} in ${language}: ${error.message}`),
      );
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));

  const without = models.filter(({ id }) => !Object.hasOwn(COUNTERPARTS, id)).map(({ id }) => id);
  if (without.length) console.log(`No code is generated for ${without.join(", ")}.`);
  console.log(`${agreed} of ${total} scripts agree. Among those the largest difference is ${worst.toExponential(1)}.`);
  process.exitCode = total > 0 && agreed === total ? 0 : 1;
}

void main();
