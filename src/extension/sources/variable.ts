import type { DebugProtocol } from "@vscode/debugprotocol";

export type Variable = Pick<
  DebugProtocol.Variable,
  "name" | "value" | "variablesReference" | "indexedVariables" | "presentationHint"
>;

/** Sends the protocol's `variables` request. It is the only one used, so nothing is evaluated in the user's program. */
type Children = (args: DebugProtocol.VariablesArguments) => Promise<Variable[]>;

const PAGE = 2000;
const MOST_ELEMENTS = 1_000_000;
/** Each row of a matrix, and each record, takes a request of its own. */
const MOST_ROWS = 5000;

/** `7`, `[7]`, or `007` in debugpy. */
const INDEX = /^\[?(\d+)\]?$/;
/** A node that only holds further elements: `[0..99]`, `[0:100]`, `more`. */
const RANGE = /^\[\d+ ?(?:\.{2,3}|:|…) ?\d+\] ?$|^\[?more\]?$/i;
/** debugpy names all of a numpy array `[0:1500]`, and lists only its first 500 elements. */
const SLICE_END = /:(\d+)\]/;
/** What adapters list in place of elements that they do not show. */
const CUT_SHORT = /^\[?(?:\.{3}|…)\]?$|^Unable to handle/i;
const LENGTH = /^(?:len\(\)|length)$/;
const SCALAR = /^[-+]?(?:\.?\d|nan|inf)|^(?:np|numpy)\.\w+\(|^(?:true|false|null|none|nil|undefined)$/i;

const isScalar = ({ value, variablesReference }: Variable): boolean => !variablesReference || SCALAR.test(value);

/** Reads a variable of a paused program through the Debug Adapter Protocol, and writes it as a literal. */
export class VariableReader {
  constructor(
    private readonly children: Children,
    /** Hears the fraction that is done, and may throw to cancel. */
    private readonly checkpoint: (fraction: number) => void,
  ) {}

  /** An array of numbers, of rows or of records; or the text of a variable without children, such as a string. */
  async text(variable: Variable): Promise<string> {
    if (!variable.variablesReference) return variable.value.replace(/^(["'`])(.*)\1$/s, "$2").replaceAll("\\n", "\n");
    const elements = await this.elements(variable, this.checkpoint);
    if (!elements.length)
      throw new Error("This variable has no numbered elements. Expand it, and pick an array in it.");
    if (elements.filter((element) => element && !isScalar(element)).length > MOST_ROWS)
      throw new Error(`This variable has more than ${MOST_ROWS.toLocaleString("en-US")} rows. Save it to a file.`);
    const lines: string[] = [];
    for (const element of elements) {
      if (!element || isScalar(element)) lines.push(scalar(element));
      else {
        this.checkpoint(lines.length / elements.length);
        lines.push(await this.row(element));
      }
    }
    return `[${lines.join(",\n")}]`;
  }

  private async row(row: Variable): Promise<string> {
    const cells = await this.elements(row);
    if (cells.length) return `[${cells.map(scalar).join(", ")}]`;
    const fields = (await this.children({ variablesReference: row.variablesReference })).filter(
      (field) => isScalar(field) && !LENGTH.test(field.name) && !field.presentationHint?.lazy,
    );
    const key = ({ name }: Variable): string => JSON.stringify(name.replace(/^(["'])(.*)\1$/, "$2"));
    return `{${fields.map((field) => `${key(field)}: ${field.value}`).join(", ")}}`;
  }

  /** By index, with undefined for a hole. */
  private async elements(variable: Variable, progress?: (fraction: number) => void): Promise<(Variable | undefined)[]> {
    const found: Variable[] = [];
    let length = variable.indexedVariables ?? 0;
    const visit = async ({ variablesReference, indexedVariables = 0 }: Variable): Promise<void> => {
      if (Math.max(length, found.length) > MOST_ELEMENTS)
        throw new Error(
          `This variable has more than ${MOST_ELEMENTS.toLocaleString("en-US")} elements. Save it to a file.`,
        );
      for (let start = 0; start === 0 || start < indexedVariables; start += PAGE) {
        progress?.(length ? found.length / length : 0);
        const count = Math.min(PAGE, indexedVariables - start);
        const page = await this.children({ variablesReference, ...(count > 0 && { filter: "indexed", start, count }) });
        for (const child of page) {
          const index = INDEX.exec(child.name)?.[1];
          if (index !== undefined && Number(index) < MOST_ELEMENTS) found[Number(index)] = child;
          else if (index !== undefined || CUT_SHORT.test(child.name)) throw cutShort();
          else if (RANGE.test(child.name) && child.variablesReference) {
            length = Math.max(length, Number(SLICE_END.exec(child.name)?.[1] ?? 0));
            await visit(child);
          } else if (LENGTH.test(child.name) && found.length) length = Math.max(length, Number(child.value) || 0);
        }
        // An adapter that does not page sends everything at once.
        if (page.filter(({ name }) => INDEX.test(name)).length > PAGE) break;
      }
    };
    await visit(variable);
    if (found.length < length) throw cutShort();
    // Fortran, Julia, Lua and R count from 1.
    return Array.from(found[0] || length === found.length ? found : found.slice(1));
  }
}

const scalar = (element: Variable | undefined): string =>
  !element || /^(?:undefined|nil)$/.test(element.value) ? "null" : element.value;

const cutShort = (): Error =>
  new Error(
    "The debugger does not show all of this variable. Save it to a file or, if it is a numpy array, make a list of it.",
  );
