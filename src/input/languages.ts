import { SPREADSHEET_ERROR } from "./values/spreadsheet";

/** What the lexer needs to know of a language. The patterns are sources of regular expressions. */
export interface Syntax {
  /** Comments and anything else between values that means nothing. */
  ignored: string;
  /** What may follow a number to give its type. */
  suffix?: string;
  /** Letters that start an exponent besides e. */
  exponents?: string;
  /** Not a programming language: any unit is welcome, and a comma may be part of a number. */
  prose?: boolean;
  /** Semicolons and line breaks in brackets end the rows of a matrix. */
  rows?: boolean;
  /** Commas and spaces may both separate the values of one list. */
  mixesSeparators?: boolean;
  /** A leading zero makes an integer octal. */
  octal?: boolean;
}

const HASH = "#.*";
const BLOCK = String.raw`/\*[^]{0,20000}?\*/`;
const SLASHES = `//.*|${BLOCK}`;
const BACKSLASH = String.raw`\\(?=\r?\n)`;

const PROSE: Syntax = {
  ignored: String.raw`(?<!\S)(?:(?!${SPREADSHEET_ERROR})${HASH}|//.*)|\x60+(?:[a-z]+(?=\r?\n))?`,
  prose: true,
};
const SCRIPT: Syntax = { ignored: `${HASH}|${BACKSLASH}` };
const C: Syntax = { ignored: `${SLASHES}|${BACKSLASH}`, suffix: "[uUlL]{1,3}|[fFdD]", octal: true };

const SYNTAXES: Record<string, Syntax> = {
  "python yaml toml elixir dockercompose": SCRIPT,
  "ruby perl": { ...SCRIPT, octal: true },
  "shellscript powershell": { ...SCRIPT, mixesSeparators: true },
  "javascript typescript javascriptreact typescriptreact vue svelte": { ignored: SLASHES, suffix: "n", octal: true },
  "json jsonc json5 jsonl swift dart": { ignored: SLASHES },
  "c cpp cuda-cpp objective-c objective-cpp java kotlin scala groovy go glsl hlsl": C,
  php: { ignored: `${SLASHES}|${HASH}`, octal: true },
  csharp: { ignored: SLASHES, suffix: "[uUlL]{1,2}|[fFdDmM]" },
  "rust zig": { ignored: SLASHES, suffix: "_?(?:[fiu](?:8|16|32|64|128)|[iu]size)" },
  r: { ignored: HASH, suffix: "L" },
  julia: { ignored: `#=[^]{0,20000}?=#|${HASH}`, exponents: "f", rows: true },
  "matlab octave": {
    ignored: String.raw`%\{[^]{0,20000}?%\}|[%#].*|\.\.\.(?![ ,]*[\d\]]).*\r?\n`,
    exponents: "dD",
    rows: true,
    mixesSeparators: true,
  },
  "fortran fortranfreeform fortranfixedform fortran-modern fortran_fixed-form": {
    ignored: String.raw`!.*|&|(?:real|integer)(?:\(\w+\))? *::`,
    suffix: String.raw`_[a-zA-Z]\w*|_\d{1,2}`,
    exponents: "dD",
  },
  "sql postgres plsql mysql lua haskell": {
    ignored: String.raw`--\[\[[^]{0,20000}?\]\]|--.*|${BLOCK}`,
    suffix: String.raw`::\w+`,
  },
  "latex tex": {
    ignored: String.raw`(?<!\\)%.*|\\\\|(?<!\d)\\,|\\,(?!\d{3})|\\[;:! ]|\\(?:q?quad|hline|(?:top|mid|bottom)rule|left|right)(?![a-z])|\\(?:begin|end)\{\w+\*?\}|\\(?=[{}[\]()])|[$&~]`,
    mixesSeparators: true,
  },
};

const BY_LANGUAGE = new Map(
  Object.entries(SYNTAXES).flatMap(([ids, syntax]) => ids.split(" ").map((id) => [id, syntax] as const)),
);

export function syntaxOf(language: string): Syntax {
  return BY_LANGUAGE.get(language.toLowerCase()) ?? PROSE;
}

/** Whether a document in this language is one table. Extensions for CSV files add ids such as "csv (semicolon)". */
export function isTabular(language: string): boolean {
  return /^(?:dynamic )?[ct]sv\b/.test(language);
}

/** Extensions that differ from the id of their language. */
const EXTENSIONS: Record<string, string> = {
  python: "py pyi",
  javascript: "js mjs cjs jsx",
  typescript: "ts mts cts tsx",
  jsonl: "ndjson",
  julia: "jl",
  matlab: "m",
  rust: "rs",
  cpp: "h cc cxx hpp",
  csharp: "cs",
  kotlin: "kt",
  ruby: "rb",
  fortran: "f for f90 f95 f03 f08",
  yaml: "yml",
  shellscript: "sh bash zsh",
  latex: "tex",
  markdown: "md markdown rmd qmd",
  csv: "csv",
  tsv: "tsv tab",
  log: "log",
};

/** The VS Code language id for a file name. */
export function languageOfFile(name: string): string {
  const extension = /\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? "";
  const language = Object.keys(EXTENSIONS).find((id) => EXTENSIONS[id].split(" ").includes(extension));
  return language ?? (BY_LANGUAGE.has(extension) ? extension : "plaintext");
}
