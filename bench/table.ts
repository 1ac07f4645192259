import { quantile } from "d3-array";

export function printTable(title: string, header: string[], rows: string[][]): void {
  const lines = [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n### ${title}\n\n${lines.join("\n")}`);
}

/** Two or three digits, without an exponent. */
export const figure = (value: number): string => String(Number(value.toPrecision(value >= 100 ? 3 : 2)));

/** The median, the 95th percentile and the worst, or nothing for no times. */
export const spread = (times: number[]): string =>
  times.length > 0 ? [0.5, 0.95, 1].map((p) => figure(quantile(times, p)!)).join(" / ") : "";
