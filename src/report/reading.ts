import type { Choice, Layout } from "../input";

export interface HowRead {
  layout?: Layout;
  /** The one group that was kept. */
  group?: string;
  /** What these two cannot say, as when two samples were read in their own ways. */
  notes?: string[];
}

/** What, besides the values themselves, went into a sample: other columns, one group, and the user's answers. */
export function readAs({ layout, group, notes = [] }: HowRead, settled: { taken: Choice }[] = []): string[] {
  const { event, weights, upper, group: splitBy } = layout?.used ?? {};
  const namesColumn = ({ label, options }: Choice): boolean =>
    label === options.column || (options.event ?? options.weights ?? options.upper) !== undefined;
  return [
    event && `events from ${event}`,
    weights && `frequencies from ${weights}`,
    upper && `upper bounds from ${upper}`,
    group !== undefined && `only ${splitBy ? `${splitBy} = ` : ""}${group}`,
    ...notes,
    ...settled.map(({ taken }) => !namesColumn(taken) && taken.label[0].toLowerCase() + taken.label.slice(1)),
  ].filter((note) => typeof note === "string");
}

/** "Read with events from failed, only build = A.", or nothing. */
export const readingNote = (how: string[]): string => (how.length > 0 ? `Read with ${how.join(", ")}.` : "");
