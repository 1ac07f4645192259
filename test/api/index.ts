import Mocha from "mocha";
import { appendFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { format } from "node:util";

/** VS Code calls this in the extension host, whose console does not reach the terminal, so the report is a file. */
export async function run() {
  Mocha.reporters.Base.consoleLog = (...parts) =>
    appendFileSync(join(__dirname, "report.txt"), `${format(...parts)}\n`);
  const mocha = new Mocha({ ui: "tdd", timeout: 20_000, slow: 2000, color: false, failZero: true });
  if (process.env.ONLY) mocha.grep(process.env.ONLY);
  for (const file of readdirSync(__dirname)) if (file.endsWith(".test.js")) mocha.addFile(join(__dirname, file));
  const failures = await new Promise((resolve) => mocha.run(resolve));
  if (failures) throw new Error(`${failures} API tests failed.`);
}
