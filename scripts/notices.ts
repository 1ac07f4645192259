import type { Metafile } from "esbuild";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** The folders of the packages that left code in any bundle. esbuild writes paths with "/" on every system. */
function bundledPackages(metafiles: Metafile[]): string[] {
  const folders = metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  return [...new Set(folders)].sort();
}

function termsOf(folder: string): string {
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  if (files.length === 0) throw new Error(`${folder} is bundled, but has no licence file.`);
  return files.map((file) => readFileSync(join(folder, file), "utf8").replaceAll("\r", "").trim()).join("\n\n");
}

/** The licences of what is bundled. Packages with the same terms share one copy of them. */
export function notices(metafiles: Metafile[]): string {
  const packages = new Map<string, string[]>();
  for (const folder of bundledPackages(metafiles)) {
    const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const terms = termsOf(folder);
    packages.set(terms, [...(packages.get(terms) ?? []), `${name} ${version}`]);
  }
  const sections = [...packages].map(([terms, names]) => `${names.join("\n")}\n\n${terms}`);
  return `${["Likelihood Lens includes code from these packages.", ...sections].join(`\n\n${"=".repeat(80)}\n\n`)}\n`;
}
