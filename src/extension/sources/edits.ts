import type { Span } from "../../input";

/** `rangeLength` characters at `rangeOffset` became `text`. */
interface Edit {
  rangeOffset: number;
  rangeLength: number;
  text: string;
}

/** Where a span is after an edit. It grows to take in what replaces part of it, and numbers typed at its edges. */
export function moveSpan({ start, end }: Span, { rangeOffset, rangeLength, text }: Edit): Span {
  const editEnd = rangeOffset + rangeLength;
  const shift = text.length - rangeLength;
  const joins = rangeLength === 0 && /^[\d\s.,;+-]*$/.test(text);
  if (editEnd < start || (editEnd === start && !joins)) return { start: start + shift, end: end + shift };
  if (rangeOffset > end || (rangeOffset === end && !joins)) return { start, end };
  return { start: Math.min(start, rangeOffset), end: Math.max(end, editEnd) + shift };
}

/** Where a position is after an edit. If its text was replaced, it keeps its distance from the edit's start. */
export function moveOffset(offset: number, { rangeOffset, rangeLength, text }: Edit): number {
  if (offset < rangeOffset) return offset;
  if (offset >= rangeOffset + rangeLength) return offset + text.length - rangeLength;
  return Math.min(offset, rangeOffset + text.length);
}
