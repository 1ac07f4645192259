import { spawn } from "node:child_process";
import { once } from "node:events";

const failed: string[] = [];

/** Runs a script of package.json. Its output is held until it ends, so that scripts side by side do not mix theirs. */
async function run(script: string): Promise<boolean> {
  const start = performance.now();
  const child = spawn(`npm run --silent ${script}`, { shell: true, stdio: ["ignore", "pipe", "pipe"] });
  const output: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => output.push(chunk));
  const [code] = await once(child, "close");
  const seconds = Math.round((performance.now() - start) / 1000);
  console.log(`${Buffer.concat(output)}\n== ${script} ${code === 0 ? "passed" : "FAILED"} in ${seconds} s\n`);
  if (code !== 0) failed.push(script);
  return code === 0;
}

/** One lane for each of two cores. The UI tests take longest, so they start first, and then their lane helps the other. */
async function main(): Promise<void> {
  console.log("Running lint, types, packaging, and the unit, API and UI tests. Each reports when it ends.\n");
  const ready = Promise.all([run("package"), run("setup:editor")]).then((passed) => passed.every(Boolean));
  const inEditor = async (script: string): Promise<boolean> => (await ready) && run(script);
  const waiting = [
    () => inEditor("test:ui"),
    ...["types", "lint", "test:unit"].map((script) => () => run(script)),
    ...["remote", "web"].map((host) => () => inEditor(`test:api -- ${host}`)),
  ];
  const lane = async (): Promise<void> => {
    while (waiting.length > 0) await waiting.shift()!();
  };
  await Promise.all([lane(), lane()]);
  console.log(failed.length > 0 ? `Failed: ${failed.join(", ")}` : "All passed.");
  process.exitCode = failed.length > 0 ? 1 : 0;
}

void main();
