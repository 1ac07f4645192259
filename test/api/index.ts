import mochaModule from "mocha";
import * as vscode from "vscode";
import { extension, inWorkspace } from "./helpers";

/** The browser build of Mocha gives its class as a global. */
const Mocha = RUN.host === "web" ? globalThis.Mocha : mochaModule;

const inProject = (...path) => vscode.Uri.joinPath(extension().extensionUri, ...path);

/** The web host's workspace is in memory, and starts empty. */
async function copyExamples() {
  for (const [name] of await vscode.workspace.fs.readDirectory(inProject("examples")))
    await vscode.workspace.fs.copy(inProject("examples", name), inWorkspace(name));
}

/** Runs in the extension host, whose console does not reach the terminal, so the report is a file. */
export async function runSuite(defineTests) {
  let report = "";
  let written = Promise.resolve();
  Mocha.reporters.Base.consoleLog = (template = "", ...parts) => {
    report += `${template.replace(/%[sd]/g, (mark) => parts.shift() ?? mark)}\n`;
    const write = () => vscode.workspace.fs.writeFile(inProject(RUN.report), new TextEncoder().encode(report));
    written = written.then(write);
  };
  if (RUN.host === "web") await copyExamples();

  const mocha = new Mocha({ ui: "tdd", reporter: "spec", timeout: 40_000, slow: 2000, color: false, failZero: true });
  if (RUN.only) mocha.grep(RUN.only);
  mocha.suite.emit("pre-require", globalThis, null, mocha);
  defineTests();
  const failures = await new Promise((resolve) => mocha.run(resolve));
  await written;
  if (failures) throw new Error(`${failures} API tests failed.`);
}
