import { type Fit, type Fitted, models, quantityUnit, type Ranking, type Unit } from "../engine";
import { estimatesOf, type FitLabels } from "./text";

/** The unit of a parameter or quantity, given that of the data. */
export function unitLabel(kind: Unit, dataUnit: string | undefined): string | undefined {
  return dataUnit && { data: dataUnit, inverse: `per ${dataUnit}`, squared: `${dataUnit}²`, none: undefined }[kind];
}

export function labelsOf(fitted: Fitted, fit: Fit, dataUnit: string | undefined): FitLabels {
  const units = estimatesOf(fit).map(([name]) => [name, unitLabel(quantityUnit(fitted, name), dataUnit)]);
  return { label: fitted.model.label, censored: fitted.data.censored, units: Object.fromEntries(units) };
}

/** The models that tie with the best, most familiar first. */
export const tiedLabels = ({ fits: [, ...rivals] }: Ranking): string[] =>
  models.filter((model) => rivals.some(({ tied, fitted }) => tied && fitted.model === model)).map(({ label }) => label);
