const LONGEST_QUOTE = 40;

/** The user's text, short and on one line, for a message. */
export function quote(text: string): string {
  return `"${text.slice(0, LONGEST_QUOTE).replace(/\p{Cc}/gu, " ")}${text.length > LONGEST_QUOTE ? "…" : ""}"`;
}

/** "1 empty row", "2 empty rows". The noun has `(s)` where its plural differs. */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun.replace("(s)", count === 1 ? "" : "s")}`;
}

export function truncated(mark: string): string {
  return `The output is truncated at ${quote(mark)}, so values are hidden. Print all of them, or save them to a file.`;
}
