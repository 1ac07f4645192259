import type { ComponentChildren, JSX, VNode } from "preact";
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

/** Figures under heads, with a name at the start of each row. Scrolls sideways where it cannot wrap. */
export function Table({ label, class: style, corner, columns, rows, rowProps, columnClass }: Props): VNode {
  return (
    <div class="scrolls" tabIndex={0}>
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
                <td class={columnClass?.(column)}>{cell}</td>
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
