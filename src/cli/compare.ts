import type { Command } from "commander";
import {
  checkConfidence,
  checkFit,
  chosenModel,
  compareFits,
  Dataset,
  dependenceOf,
  fitBoth,
  quantityUnit,
  withOwnQuantile,
} from "../engine";
import { inCommonUnit, type Reading } from "../input";
import { Refusal } from "../refusal";
import { type Compared, comparisonAsText } from "../report/comparison";
import { refuseIfHeld, usualQuantity } from "../report/held";
import { toJson } from "../report/json";
import { unitLabel } from "../report/labels";
import { formatCount } from "../report/number";
import { readAs } from "../report/reading";
import { addInputOptions, type InputOptions, loadReading } from "./load";
import { addModelOptions, type ModelOptions } from "./options";

interface CompareOptions extends InputOptions, ModelOptions {
  of?: string;
}

type Side = Pick<Reading, "sample" | "unit" | "layout"> & { name: string };

async function loadSides(first: string, second: string | undefined, options: CompareOptions): Promise<Side[]> {
  if ((second === undefined) === (options.group === undefined))
    throw new Refusal("Give either two files, or one file and --group.");
  if (second !== undefined) {
    if (first === "-" && second === "-") throw new Refusal("Only one of the two files can be standard input.");
    return Promise.all([first, second].map(async (name) => ({ ...(await loadReading(name, options)), name })));
  }
  const { groups = [], unit, layout } = await loadReading(first, options);
  if (groups.length !== 2)
    throw new Refusal(
      `A comparison needs two groups, and ${options.group} has ${groups.length}: ${groups
        .slice(0, 8)
        .map(({ name }) => name)
        .join(", ")}.`,
    );
  return groups.map(({ name, sample }) => ({ name: `${options.group}=${name}`, sample, unit, layout }));
}

async function run(first: string, second: string | undefined, options: CompareOptions): Promise<void> {
  checkConfidence(options);
  const model = chosenModel(options);
  const sides = await loadSides(first, second, { ...options, assume: true });
  const [{ unit }] = sides;
  const samples = sides.map((side) => new Dataset({ ...inCommonUnit(sides[0], side), resolution: options.resolution }));
  const fits = fitBoth(samples, model, { fix: options.fix, hasUnit: unit !== undefined });
  const { label } = fits[0].model;
  const quantity = options.of ?? usualQuantity(fits[0]);
  refuseIfHeld(fits[0], quantity);
  const comparison = compareFits(fits, quantity, options);
  const [a, b] = [comparison.a, comparison.b].map((estimate, i) => withOwnQuantile(fits[i].data, quantity, estimate));
  const details = fits.map((fitted, i) => ({
    name: sides[i].name,
    n: fitted.data.n,
    check: checkFit(fitted),
    dependence: dependenceOf(fitted.data),
    empirical: [a, b][i].empirical,
  }));
  if (options.json) return console.log(toJson({ ...comparison, unit, samples: details }));

  const heading = [
    label,
    ...details.map(
      ({ name, n }, i) => `${"AB"[i]} is ${[name, ...readAs(sides[i])].join(", ")}, n = ${formatCount(n)}`,
    ),
  ].join(" · ");
  const compared: Compared = {
    names: ["A", "B"],
    label,
    unit: unitLabel(quantityUnit(fits[0], quantity), unit),
    comparison: { ...comparison, a, b },
  };
  console.log(`${heading}\n${comparisonAsText(compared, details, unit)}`);
}

export function addCompareCommand(program: Command): void {
  addInputOptions(addModelOptions(program.command("compare")))
    .description("compare a quantity between two samples: B against A")
    .argument("<file-a>", 'the first sample, or "-" for standard input')
    .argument("[file-b]", "the second sample")
    .option("--group <name>", "column or log field that splits one file into the two samples")
    .option("--of <quantity>", "what to compare (default: the median, the mean of counts, or p of 0s and 1s)")
    .action(run);
}
