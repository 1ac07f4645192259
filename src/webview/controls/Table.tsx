import type { ComponentChildren, JSX, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { unbroken } from "./Paragraph";

interface Props {
  /** The accessible name. */
  label: string;
  class?: string;
  /** The head of the first column. */
  corner?: string;
  /** The heads of the columns after the first. A column may go without. */
  columns: ComponentChildren[];
  rows: [name: ComponentChildren, ...cells: ComponentChildren[]][];
  /** A row with controls needs a `key` here unless its name is a text. */
  rowProps?(row: number): JSX.IntrinsicElements["tr"];
  /** For the cells of one of `columns`, and its head. */
  columnClass?(column: number): string | undefined;
}

const isStacked = (box: HTMLElement): boolean => box.classList.contains("stacked");
const overflows = (box: HTMLElement): boolean => box.scrollWidth > box.clientWidth;

/** A figure that the edge cuts short reads as another, so a table that does not fit has its cells stacked. */
function stackIfWide(box: HTMLElement): void {
  // Otherwise the page would scroll while it is shorter.
  box.style.minHeight = `${box.offsetHeight}px`;
  box.classList.remove("stacked");
  box.classList.toggle("stacked", overflows(box));
  box.style.minHeight = "";
}

/** Figures under heads, with a name at the start of each row. */
export function Table({ label, class: style, corner, columns, rows, rowProps, columnClass }: Props): VNode {
  const box = useRef<HTMLDivElement>(null);
  // Stacked cells repeat their heads as text. A table with a class of its own has its own narrow layout.
  const canStack = !style && columns.every((head) => !head || typeof head === "string");
  // Measuring makes the browser lay the page out early, so it is left until a table has proved too wide.
  useLayoutEffect(() => {
    if (!canStack) return undefined;
    const element = box.current!;
    const observer = new ResizeObserver(() => {
      if (isStacked(element) || overflows(element)) requestAnimationFrame(() => stackIfWide(element));
    });
    for (const part of [element, ...element.children]) observer.observe(part);
    return () => observer.disconnect();
  }, [canStack]);
  useLayoutEffect(() => {
    if (isStacked(box.current!)) stackIfWide(box.current!);
  });
  return (
    <div class="scrolls" tabIndex={0} ref={box}>
      <table class={style} aria-label={label}>
        <thead>
          <tr>
            {[corner, ...columns].map((head, place) =>
              head ? (
                <th scope="col" class={place ? columnClass?.(place - 1) : undefined}>
                  {unbroken(head)}
                </th>
              ) : (
                <td />
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={typeof name === "string" ? name : undefined} {...rowProps?.(row)}>
              <th scope="row">{unbroken(name)}</th>
              {cells.map((cell, column) => (
                <td class={columnClass?.(column)} data-head={(canStack && columns[column]) || undefined}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A cell's text that may wrap between words. */
export const Wrapping = ({ text }: { text: string }): VNode => <span class="wraps">{unbroken(text)}</span>;
