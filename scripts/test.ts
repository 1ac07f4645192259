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

/** The UI tests take longest and often wait for the editor, so everything else runs beside them. */
async function main(): Promise<void> {
  console.log("Running lint, types, packaging, and the unit, API and UI tests. Each reports when it ends.\n");
  const ready = Promise.all([run("package"), run("setup:editor")]).then((passed) => passed.every(Boolean));
  const inEditor = async (script: string): Promise<boolean> => (await ready) && run(script);
  const rest = async (): Promise<void> => {
    for (const script of ["types", "lint", "test:unit"]) await run(script);
    await inEditor("test:api");
  };
  await Promise.all([inEditor("test:ui"), rest()]);
  console.log(failed.length > 0 ? `Failed: ${failed.join(", ")}` : "All passed.");
  process.exitCode = failed.length > 0 ? 1 : 0;
}

void main();
