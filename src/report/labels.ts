import { type Fit, type Fitted, quantityUnit, type Unit } from "../engine";
import { estimatesOf, type FitLabels } from "./text";

/** The unit of a parameter or quantity, given that of the data. */
export function unitLabel(kind: Unit, dataUnit: string | undefined): string | undefined {
  return dataUnit && { data: dataUnit, inverse: `per ${dataUnit}`, squared: `${dataUnit}²`, none: undefined }[kind];
}

export function labelsOf(fitted: Fitted, fit: Fit, dataUnit: string | undefined): FitLabels {
  const units = estimatesOf(fit).map(([name]) => [name, unitLabel(quantityUnit(fitted, name), dataUnit)]);
  return { label: fitted.model.label, censored: fitted.data.censored, units: Object.fromEntries(units) };
}
