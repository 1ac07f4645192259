/** Shown by --help, for each command. The files are those in examples/. */
export const EXAMPLES: Record<string, string[]> = {
  fit: [
    "peaks.txt",
    "life.csv --column hours --event failed --model weibull --of 'quantile(0.1)'",
    "counts.csv --column ticks --weights hosts --model negative-binomial --json",
    "peaks.txt --formula 'log(r) - r*x' --where 'x > 0, r > 0'",
  ],
  compare: ["app.log --group build", "app.log --group build --of 'quantile(0.9)' --level 0.9"],
  read: ["app.log --only build=A", "life.csv --column hours --event failed --json"],
};

export function examplesHelp(commands: readonly string[], most: number = Infinity): string {
  const lines = commands.flatMap((name) =>
    EXAMPLES[name].slice(0, most).map((rest) => `  likelihood-lens ${name} ${rest}`),
  );
  return `\nExamples:\n${lines.join("\n")}`;
}
