// Carathéodory's theorem: of many weighted items, as few as there are features can be reweighted to keep every feature's sum.
import { zeros } from "./local";

/** Some of the items, by index, with positive weights. */
export interface Subset {
  items: number[];
  w: number[];
}

/** Adds `weight` times each of an item's features to `sums`. The first feature is 1, and none is much larger. */
export type AddFeatures = (item: number, weight: number, sums: number[]) => void;

/** A feature that the others give to within this is left to them. */
const DEPENDENT = 1e-11;

/** Rewrites every column in a basis in which column `entering` takes the place of the row's. */
function pivot(columns: number[][], row: number, entering: number): void {
  const by = columns[entering].slice();
  for (let j = 0; j < columns.length; j++) {
    const column = columns[j];
    const share = column[row] / by[row];
    if (share === 0) continue;
    for (let i = 0; i < by.length; i++) column[i] -= share * by[i];
    column[row] = share;
  }
}

/** Changes the weights, keeping Σ w·column, until at most one is positive for each row. */
function eliminate(columns: number[][], w: number[]): void {
  // Gauss–Jordan elimination picks a column for each independent row.
  const basis = columns[0].map(() => -1);
  basis.forEach((_, row) => {
    let best = 0;
    for (let j = 1; j < columns.length; j++) if (Math.abs(columns[j][row]) > Math.abs(columns[best][row])) best = j;
    if (Math.abs(columns[best][row]) > DEPENDENT) pivot(columns, row, (basis[row] = best));
    else for (const column of columns) column[row] = 0;
  });
  // Each other column passes its weight to the basis, until it or one of those has none left.
  const others = columns.map((_, j) => j).filter((j) => !basis.includes(j));
  others.forEach((j, done) => {
    const column = columns[j];
    let [passed, emptied] = [w[j], -1];
    for (let row = 0; row < basis.length; row++)
      if (column[row] < 0 && w[basis[row]] < -passed * column[row])
        [passed, emptied] = [-w[basis[row]] / column[row], row];
    for (let row = 0; row < basis.length; row++)
      if (column[row] !== 0) w[basis[row]] = row === emptied ? 0 : Math.max(0, w[basis[row]] + passed * column[row]);
    w[j] -= passed;
    if (emptied < 0) return;
    basis[emptied] = j;
    pivot(
      others.slice(done).map((other) => columns[other]),
      emptied,
      0,
    );
  });
}

/** At most `features` of the items. Each round deals them into twice that many groups, and keeps half of the groups. */
export function recombine({ items, w }: Subset, features: number, add: AddFeatures): Subset {
  while (items.length > features) {
    const count = Math.min(items.length, 2 * features);
    const columns = zeros(count).map(() => zeros(features));
    // Neighbours share a group, so that the groups' means differ as much as the items' order allows.
    const groupOf = (i: number): number => Math.floor((i * count) / items.length);
    items.forEach((item, i) => add(item, w[i], columns[groupOf(i)]));
    const totals = columns.map(([total]) => total);
    const kept = totals.slice();
    eliminate(
      columns.map((sums) => sums.map((sum) => sum / sums[0])),
      kept,
    );
    const next: Subset = { items: [], w: [] };
    items.forEach((item, i) => {
      const weight = (w[i] * kept[groupOf(i)]) / totals[groupOf(i)];
      if (!(weight > 0)) return;
      next.items.push(item);
      next.w.push(weight);
    });
    ({ items, w } = next);
  }
  return { items, w };
}
