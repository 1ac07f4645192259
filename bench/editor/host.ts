// The benchmark's end of the probe.
import { buildSync } from "esbuild";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { type Socket, createServer } from "node:net";
import { join } from "node:path";
import { type Interface, createInterface } from "node:readline";
import { engines } from "../../package.json";
import type { Actions } from "./probe";

const patience = (): { signal: AbortSignal } => ({ signal: AbortSignal.timeout(60_000) });

export class Host {
  private readonly server = createServer().unref();
  private link?: { socket: Socket; answers: Interface };

  /** Builds the probe as an extension in `folder`. */
  constructor(folder: string) {
    const manifest = { name: "probe", publisher: "bench", version: "0.0.0", engines, activationEvents: ["*"] };
    writeFileSync(join(folder, "package.json"), JSON.stringify({ ...manifest, main: "probe.js" }));
    const entryPoints = [join(__dirname, "probe.ts")];
    buildSync({ entryPoints, outdir: folder, bundle: true, platform: "node", external: ["vscode"] });
    this.server.listen(join(folder, "socket"));
  }

  /** Does something that starts a new extension host, and connects to that. */
  async startedBy<Value>(start: () => Promise<Value>): Promise<Value> {
    const [[socket], value] = await Promise.all([once(this.server, "connection", patience()), start()]);
    this.link = { socket, answers: createInterface(socket) };
    return value;
  }

  async call<Name extends keyof Actions>(
    name: Name,
    ...args: Parameters<Actions[Name]>
  ): Promise<Awaited<ReturnType<Actions[Name]>>> {
    const { socket, answers } = this.link!;
    socket.write(`${JSON.stringify([name, ...args])}\n`);
    const { value, error } = JSON.parse((await once(answers, "line", patience()))[0]);
    if (error) throw new Error(error);
    return value;
  }
}
