// The programs that Likelihood Lens is checked and timed against.
import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import which from "which";
import { cache } from "./editor/install";

const PACKAGES = ["python=3.12", "scipy", "pandas", "iminuit", "r-base", "r-fitdistrplus", "r-bbmle"];

export interface Peers {
  /** Has scipy, pandas and iminuit. */
  python: string;
  /** Has fitdistrplus and bbmle. */
  rscript: string;
  /** The environment variables to run either with. */
  env: NodeJS.ProcessEnv;
}

function installed(): string {
  const home = join(cache, "peers");
  // A conda environment cannot be moved into place, so a file written last marks it as whole.
  const marker = join(home, ".complete");
  if (existsSync(marker)) return home;
  const micromamba = which.sync("micromamba", { nothrow: true });
  if (!micromamba)
    throw new Error(
      `Install micromamba, or set LIKELIHOOD_LENS_PEERS to a conda environment with ${PACKAGES.join(", ")}.`,
    );
  console.log(`Installing ${PACKAGES.join(", ")} in ${home}`);
  execFileSync(
    micromamba,
    ["create", "-y", "-q", "-p", home, "--override-channels", "-c", "conda-forge", ...PACKAGES],
    {
      stdio: "inherit",
    },
  );
  writeFileSync(marker, "");
  return home;
}

/** From the environment that LIKELIHOOD_LENS_PEERS names, or else from a per-user one that is installed on first use. */
export function findPeers(): Peers {
  const home = process.env.LIKELIHOOD_LENS_PEERS || installed();
  const folders = [join(home, "bin"), home, join(home, "Scripts")].join(delimiter);
  const [python, rscript] = ["python", "Rscript"].map((program) => {
    const found = which.sync(program, { path: folders, nothrow: true });
    if (!found) throw new Error(`The environment ${home} has no ${program}.`);
    return found;
  });
  return { python, rscript, env: { ...process.env, PATH: `${folders}${delimiter}${process.env.PATH}` } };
}
