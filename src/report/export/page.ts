// The HTML report: one file, with no script and nothing to fetch.
import { formatSignificant } from "../number";
import { fitHeading } from "../text";
import { histogramFigure, profileFigures } from "./figures";
import { Markup, markup } from "./markup";
import { logLikelihoodNote, tableOf, type Takeaway } from "./takeaway";

const STYLE = new Markup(`
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif }
body { max-width: 54rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word }
h1 { margin: 0; font-size: 1.5rem }
h2 { margin: 2rem 0 0.5rem; font-size: 1.1rem }
.scrolls { overflow-x: auto; padding: 0.3rem 0 }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: 0.25rem 1.5rem 0.25rem 0; border-bottom: 1px solid #8884; text-align: left }
.warning { padding: 0.4rem 0.8rem; border-left: 3px solid #d18616; background: #d1861618 }
.figures { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr)); gap: 1.5rem }
figure { margin: 0; break-inside: avoid }
figcaption, footer { font-size: 0.87rem; opacity: 0.8 }
footer { margin-top: 2rem }
text { fill: currentColor; font-size: 11px; text-anchor: middle }
.end { text-anchor: end }
.grid { stroke: #8883 }
.bars { fill: #8886; stroke: Canvas }
.fit { fill: none; stroke: #2b7fe0; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round }
.dots { stroke-width: 6 }
.region { stroke: #d18616; stroke-width: 3 }
`);

function table([header, ...rows]: string[][]): Markup {
  return markup`<div class="scrolls"><table>
<tr>${header.map((cell) => markup`<th scope="col">${cell}</th>`)}</tr>
${rows.map(([name, ...cells]) => markup`<tr><th scope="row">${name}</th>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`)}</table></div>`;
}

function information(title: string, names: string[], matrix: number[][] | undefined): Markup | undefined {
  if (!matrix?.length) return undefined;
  const rows = matrix.map((row, i) => [names[i], ...row.map((entry) => formatSignificant(entry, 4))]);
  return markup`<h2>${title}</h2>${table([["", ...names], ...rows])}`;
}

export async function asPage(takeaway: Takeaway): Promise<string> {
  // The TeX renderer is slow to load, and only this needs it.
  const { default: temml } = await import("temml");
  const { fitted, fit, labels, name, warnings, notes } = takeaway;
  const names = Object.keys(fit.parameters);
  const heading = fitHeading(fit, labels);
  const formula = new Markup(temml.renderToString(fitted.model.formula, { displayMode: true }));
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${name ?? heading}</title>
<style>${STYLE}</style>
</head>
<body>
<h1>${name ?? heading}</h1>
${name !== undefined && markup`<p>${heading}</p>`}
${warnings.map((warning) => markup`<p class="warning">${warning}</p>\n`)}
${table(tableOf(takeaway))}
<p>${[logLikelihoodNote(takeaway), ...notes].join(" ")}</p>
<h2>Model</h2>
<div class="figures">${histogramFigure(takeaway)}<div class="scrolls">${formula}
<p>${fitted.model.parameters.map((parameter, i) => markup`${i > 0 && "; "}${new Markup(temml.renderToString(parameter.symbol))} is ${parameter.name}`)}.</p></div></div>
<h2>Likelihood</h2>
<div class="figures">${profileFigures(takeaway)}</div>
${information("Observed Fisher information", names, fit.observed)}
${information("Expected Fisher information", names, fit.expected)}
<footer>Maximum-likelihood fit by Likelihood Lens. The values are taken to be independent draws from one distribution.</footer>
</body>
</html>`.html;
}
