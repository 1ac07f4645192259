/** The strongest thing seen since the last element. */
type Gap = "none" | "space" | "comma" | "start";

/** The shape of a list as its elements, separators and brackets go by, and what is wrong with it. */
export class Outline {
  /** How many elements each finished row has, and the current one. */
  readonly widths: number[] = [];
  width = 0;
  depth = 0;
  gap: Gap = "start";
  faults = 0;
  /** The first one. */
  fault?: { message: string; offset: number };
  private elements = 0;
  private hasCommas = false;
  /** The first element that only a space sets off. */
  private spaceOnlyAt?: number;
  /** Whether there are elements outside all brackets, and where a pair of brackets first closes. */
  private hasLooseElements = false;
  private firstCloserAt?: number;

  /** Far more faults than values: this is no list. */
  get isHopeless(): boolean {
    return this.faults > 3 + 3 * (this.elements - this.faults);
  }

  addElements(count: number, offset: number): void {
    if (this.gap === "none") this.addFault("This value is not separated from the one before it.", offset);
    if (this.gap === "space") this.spaceOnlyAt ??= offset;
    this.width += count;
    this.elements += count;
    this.hasLooseElements ||= !this.depth;
    this.gap = "none";
  }

  addSpace(): void {
    if (this.gap === "none") this.gap = "space";
  }

  addComma(): void {
    this.gap = "comma";
    this.hasCommas = true;
  }

  addFault(message: string, offset: number): void {
    this.faults++;
    this.fault ??= { message, offset };
  }

  open(offset: number): void {
    if (this.gap === "none") this.addFault("A bracket follows a value directly.", offset);
    this.depth++;
    this.endRow();
  }

  close(offset: number): void {
    if (this.depth) this.firstCloserAt ??= offset;
    this.depth = Math.max(0, this.depth - 1);
    this.endRow();
  }

  endRow(): void {
    if (this.width) this.widths.push(this.width);
    this.width = 0;
    this.gap = "start";
  }

  finish(mayMixSeparators: boolean): void {
    this.endRow();
    if (!mayMixSeparators && this.hasCommas && this.spaceOnlyAt !== undefined)
      this.addFault("A comma is missing before this value.", this.spaceOnlyAt);
    if (this.hasLooseElements && this.firstCloserAt !== undefined)
      this.addFault("Some values are in brackets and some are not.", this.firstCloserAt);
  }
}
