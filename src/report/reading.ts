import type { Choice, Layout } from "../input";

/** What, besides the values themselves, went into a sample: other columns, one group, and the user's answers. */
export function readAs(
  { layout, group }: { layout?: Layout; group?: string },
  settled: { taken: Choice }[] = [],
): string[] {
  const { event, weights, upper, group: splitBy } = layout?.used ?? {};
  const namesColumn = ({ label, options }: Choice): boolean =>
    label === options.column || (options.event ?? options.weights ?? options.upper) !== undefined;
  return [
    event && `events from ${event}`,
    weights && `frequencies from ${weights}`,
    upper && `upper bounds from ${upper}`,
    group !== undefined && `only ${splitBy ? `${splitBy} = ` : ""}${group}`,
    ...settled.map(({ taken }) => !namesColumn(taken) && taken.label[0].toLowerCase() + taken.label.slice(1)),
  ].filter((note) => typeof note === "string");
}
