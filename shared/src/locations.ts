import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import envPaths from "env-paths";

// Source (shared/src) and bundles (dist/<side>) both lie two folders below the root.
export const packageRoot: string = fileURLToPath(new URL("../..", import.meta.url));

/** A bundled entry point, by the name of its source file without `.ts`. */
export function builtFile(side: "server" | "indexer", name: string): string {
  return join(packageRoot, "dist", side, `${name}.js`);
}

/** MCP clients pass variables on without a shell, so nothing else expands `~`. */
export function expandPath(path: string): string {
  return resolve(path.replace(/^~(?=$|[\\/])/, () => homedir()));
}

/** Holds indexes, the model and build caches: `artifacts/` in a checkout, else the user's data folder. */
export function dataFolder(env: NodeJS.ProcessEnv): string {
  if (env.SAP_DOCS_DATA) return expandPath(env.SAP_DOCS_DATA);
  const inCheckout = join(packageRoot, "artifacts");
  return existsSync(inCheckout) ? inCheckout : envPaths("sap-docs-mcp", { suffix: "" }).data;
}

export function modelsFolder(env: NodeJS.ProcessEnv): string {
  return env.MODELS_DIR ? expandPath(env.MODELS_DIR) : join(dataFolder(env), "models");
}
