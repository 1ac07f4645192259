import { toJson } from "../json";
import { alignColumns } from "../text";
import type { Format } from "./formats";
import { asPage } from "./page";
import { planFor } from "./plan";
import { asMarkdown, asSentence } from "./prose";
import { rScript } from "./r";
import { scipyScript } from "./scipy";
import { logLikelihoodNote, tableOf, type Takeaway, titleOf } from "./takeaway";

export { takeawayOf } from "./takeaway";

/** What a script should find, for its opening comment. */
function summaryLines(takeaway: Takeaway): string[] {
  const { warnings, notes } = takeaway;
  return [titleOf(takeaway), ...warnings, ...alignColumns(tableOf(takeaway)), logLikelihoodNote(takeaway), ...notes];
}

export async function exportAs(format: Format, takeaway: Takeaway): Promise<string> {
  const { fitted, fit, name, unit, read } = takeaway;
  switch (format) {
    case "sentence":
      return asSentence(takeaway);
    case "markdown":
      return asMarkdown(takeaway);
    case "json":
      return toJson({ name, unit, read, formula: fitted.model.specification && fitted.model.use, fits: [fit] });
    case "html":
      return asPage(takeaway);
    case "scipy":
      return scipyScript(planFor(format, fitted, fit), summaryLines(takeaway));
    case "r":
      return rScript(planFor(format, fitted, fit), summaryLines(takeaway));
  }
}
