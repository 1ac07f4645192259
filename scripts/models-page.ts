// `npm run docs` writes docs/models.md from the models themselves.
import { writeFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";
import { type Model, models } from "../src/engine";
import { modelGroups } from "../src/report/sentences";

export const MODELS_PAGE = "docs/models.md";

const NOTES = `
## Conventions

- \`geometric\` counts the failures before the first success.
- In \`gev\` and \`generalized-pareto\` the shape is at least −1, and a positive shape is a heavy tail. scipy's \`genextreme\` has the opposite sign.
- \`von-mises\` takes radians from −2π to 2π. Its mean lies in (−π, π], its intervals are not wrapped, and its \`sd\` is the circular one.
- In a mixture the first component has the lower mean, and \`weight\` is its share.
- \`student-t\`, \`gev\` and the mixtures have likelihoods that are unbounded at degenerate points. The estimate is the best maximum away from those. A mixture component is degenerate if it holds under 2.5 values, or under 10 with an sd below a twentieth of the other's.
- \`beta-binomial\` takes up to a million trials, and counts go up to 9e15.

For any other distribution, [type its log-density](own-model.md).
`;

function row({ id, parameters, constant, formula, use }: Model): string {
  const names = parameters.map(({ name, symbol }) => `\`${name}\` $${symbol}$`);
  const known = constant
    ? [`known \`${constant.name}\`${constant.default === undefined ? "" : ` (default ${constant.default})`}`]
    : [];
  // A bare bar would end the table's cell.
  return `| \`${id}\` | ${[...names, ...known].join(", ")} | $${formula.replaceAll("|", "\\vert ")}$ | ${use} |`;
}

export async function modelsPage(): Promise<string> {
  const tables = modelGroups([...models]).map(
    ({ title, models }) =>
      `## ${title}\n\n| Model | Parameters | Formula | Use |\n|-|-|-|-|\n${models.map(row).join("\n")}\n`,
  );
  const page = ["# Models\n", "<!-- Written by `npm run docs`. -->\n", ...tables, NOTES].join("\n");
  return format(page, { ...(await resolveConfig(MODELS_PAGE)), parser: "markdown" });
}

if (process.argv.includes("--write")) void modelsPage().then((page) => writeFileSync(MODELS_PAGE, page));
