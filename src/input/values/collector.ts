import type { Sample } from "../../engine/sample";
import { Refusal } from "../../refusal";
import { MOST_GROUPS, MOST_VALUES } from "../limits";
import type { Group } from "../types";
import { counted } from "../words";
import type { Cell } from "./cell";
import { convert } from "./units";

/** Up to here a whole number may well be a count, for which `>5` and `5+` differ. */
const SMALL_COUNT = 30;

/** Gathers values with their bounds, weights, groups and positions, and tallies what was left out. */
export class Collector {
  count = 0;
  missing = 0;
  unit?: string;
  /** The first unit that was converted. */
  private otherUnit?: string;
  private values = new Float64Array(8);
  private positions = new Uint32Array(8);
  private upper?: Float64Array;
  private weights?: Float64Array;
  private groupIds?: Uint16Array;
  private groupNames?: Map<string, number>;
  private tally?: Map<string, number>;
  private exclusive = false;
  private inclusive = false;
  /** The position of a small bound that includes its end. */
  private inclusiveAt?: number;

  /** Adds an exact value that is already in the sample's unit. */
  push(value: number, position: number): void {
    if (this.count === this.values.length) this.grow(position);
    if (this.upper) this.upper[this.count] = value;
    this.positions[this.count] = position;
    this.values[this.count++] = value;
  }

  pushInterval(lower: number, upper: number, position: number): void {
    this.push(lower, position);
    if (lower === upper) return;
    this.upper ??= resized(this.values.subarray(0, this.count), this.values.length);
    this.upper[this.count - 1] = upper;
  }

  /** Adds a value from `inUnit`, censored as its cell says. */
  pushCell(value: number, bound: Cell["bound"], position: number): void {
    if (!bound) return this.push(value, position);
    if (bound === "<" || bound === ">") this.exclusive = true;
    else if (value <= SMALL_COUNT) this.inclusiveAt = position;
    if (bound === "<" || bound === "≤") this.pushInterval(-Infinity, value, position);
    else this.pushInterval(value, Infinity, position);
    if (bound === "≥") this.inclusive = true;
  }

  /** The cell's value in the unit of the first, or the reason why it has none. Zero needs no unit. */
  inUnit({ value, unit }: Cell): number | string {
    if (unit === this.unit || !Number.isFinite(value) || (!unit && value === 0)) return value;
    if (!unit) return `has no unit, but the values before it are in ${this.unit}`;
    if (this.unit) return this.converted(value, unit, this.unit);
    if (this.sample().values.findLast(Boolean)) return `ends in "${unit}", but the values before it have no unit`;
    this.unit = unit;
    return value;
  }

  private converted(value: number, from: string, to: string): number | string {
    const converted = convert(value, from, to);
    if (converted === undefined) return `is in ${from}, which does not convert to ${to}`;
    const other = (this.otherUnit ??= from);
    // `m` is minutes or metres, but not both.
    return other === from || convert(1, from, other) ? converted : `is in ${from}, which does not convert to ${other}`;
  }

  weighLast(weight: number): void {
    (this.weights ??= new Float64Array(this.values.length))[this.count - 1] = weight;
  }

  groupLast(name: string): void {
    const names = (this.groupNames ??= new Map<string, number>());
    const id = names.get(name) ?? names.set(name, names.size).size - 1;
    if (names.size > MOST_GROUPS)
      throw new Refusal(`There are more than ${counted(MOST_GROUPS, "groups")}. Split by another column.`, {
        offset: this.positionOf(this.count - 1),
      });
    (this.groupIds ??= new Uint16Array(this.values.length))[this.count - 1] = id;
  }

  /** Notes something left out. The noun is as for `counted`. */
  skip(noun: string, count = 1): void {
    if (count > 0) (this.tally ??= new Map()).set(noun, (this.tally.get(noun) ?? 0) + count);
  }

  skipped(): string[] {
    return [...(this.tally ?? [])].map(([noun, count]) => counted(count, noun));
  }

  positionOf(index: number): number {
    return this.positions[index];
  }

  /** A view of what has been gathered so far. */
  sample(): Sample {
    const { count, upper, weights, exclusive, inclusive } = this;
    return {
      values: this.values.subarray(0, count),
      ...(upper && { upper: upper.subarray(0, count) }),
      ...(weights && { weights: weights.subarray(0, count) }),
      ...(exclusive && { exclusive }),
      ...(inclusive && !exclusive && { inclusive }),
    };
  }

  /** Refuses what cannot be a sample. */
  check(): void {
    if (!this.count)
      throw new Refusal(this.missing ? "There are no numbers: every value is missing." : "There are no numbers here.");
    if (this.exclusive && this.inclusiveAt !== undefined && this.sample().values.every((x) => x === Math.round(x)))
      throw new Refusal(
        "This bound includes its end and others exclude theirs, which matters for counts. Write all of them with < and >, or all with ≤ and ≥.",
        { offset: this.inclusiveAt },
      );
  }

  groups(): Group[] | undefined {
    if (!this.groupNames) return undefined;
    const ids = this.groupIds!;
    const sizes = new Uint32Array(this.groupNames.size);
    for (let i = 0; i < this.count; i++) sizes[ids[i]]++;
    const members = Array.from(sizes, (size) => new Uint32Array(size));
    for (let i = this.count - 1; i >= 0; i--) members[ids[i]][--sizes[ids[i]]] = i;
    return Array.from(this.groupNames, ([name, id]) => {
      const sample = this.sample();
      for (const key of ["values", "upper", "weights"] as const) {
        const all = sample[key];
        if (all) sample[key] = gathered(all, members[id]);
      }
      return { name, sample, indices: members[id] };
    });
  }

  /** Large steps mean few copies, and memory that is never written is never taken from the system. */
  private grow(position: number): void {
    if (this.count >= MOST_VALUES)
      throw new Refusal(`There are more than ${counted(MOST_VALUES, "values")}, which is the limit.`, {
        offset: position,
      });
    const capacity = Math.min(this.count * 8, MOST_VALUES);
    this.values = resized(this.values, capacity);
    this.positions = resized(this.positions, capacity);
    this.upper &&= resized(this.upper, capacity);
    this.weights &&= resized(this.weights, capacity);
    this.groupIds &&= resized(this.groupIds, capacity);
  }
}

function resized<T extends Float64Array | Uint32Array | Uint16Array>(array: T, length: number): T {
  const larger = new (array.constructor as new (length: number) => T)(length);
  larger.set(array);
  return larger;
}

function gathered(all: Float64Array, indices: Uint32Array): Float64Array {
  const some = new Float64Array(indices.length);
  for (let i = 0; i < indices.length; i++) some[i] = all[indices[i]];
  return some;
}
