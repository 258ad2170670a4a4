import { spawn, type ChildProcess, type StdioOptions } from "node:child_process";
import { existsSync } from "node:fs";
import { UserError } from "../../../shared/src/errors.ts";
import { builtFile } from "../../../shared/src/locations.ts";

/** The server and the indexer meet only at this command line and at the artifact. */
export function startIndexer(args: string[], stdio: StdioOptions = "inherit"): ChildProcess {
  const executable = builtFile("indexer", "main");
  if (!existsSync(executable)) {
    throw new UserError("This installation has no indexer. Use the indexer image, or `sap-docs pull` a bundle.");
  }
  return spawn(process.execPath, [executable, ...args], { stdio });
}

/** Passes on signals, and gives the exit code. */
export function runIndexer(args: string[]): Promise<number> {
  const indexer = startIndexer(args);
  const forward = (signal: NodeJS.Signals): void => void indexer.kill(signal);
  process.on("SIGINT", forward).on("SIGTERM", forward);
  return new Promise<number>((resolve, reject) =>
    indexer.on("error", reject).on("exit", (code) => resolve(code ?? 1)),
  ).finally(() => process.off("SIGINT", forward).off("SIGTERM", forward));
}
