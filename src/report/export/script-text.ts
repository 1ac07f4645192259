// Pieces of text that the scipy and R scripts write alike.

/** Lines of text as comments. Whatever might end a line in either language becomes a space. */
export const asComments = (lines: string[]): string =>
  lines.map((line) => `# ${line.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, " ")}`.trimEnd()).join("\n");

/** Numbers for an array literal, on indented lines if they are many. */
export function listed(values: number[], indent: string): string {
  const text = values.join(", ");
  return text.length < 80 ? text : `\n${indent}${text.replace(/(.{70,}?,) /g, `$1\n${indent}`)}\n`;
}

/** The parts that are there, with this between them. */
export const joined = (parts: (string | false | undefined)[], between: string): string =>
  parts.filter(Boolean).join(between);
