import type { ComponentChildren, VNode } from "preact";

interface Props {
  /** The accessible name. */
  label: string;
  /** The heads of the columns after the first. */
  columns: string[];
  rows: [name: string, ...cells: ComponentChildren[]][];
}

/** Figures under heads, with a name at the start of each row. Scrolls sideways where it cannot wrap. */
export function Table({ label, columns, rows }: Props): VNode {
  return (
    <div class="scrolls" tabIndex={0}>
      <table aria-label={label}>
        <thead>
          <tr>
            <td />
            {columns.map((column) => (
              <th scope="col">{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A cell's text that may wrap between words, but not at the hyphen of 3.2e-4. */
export function Wrapping({ text }: { text: string }): VNode {
  return (
    <span class="wraps">
      {text.split(/( )/).map((word) => (word === " " ? word : <span class="figure">{word}</span>))}
    </span>
  );
}
