import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "./errors.ts";
import { packageRoot } from "./locations.ts";

export const VARIANTS = ["sap-docs", "abap"] as const;
export type Variant = (typeof VARIANTS)[number];

/** `MCP_VARIANT`, else `.mcp-variant` in the working folder or the package, else `sap-docs`. */
export function selectVariant(env: NodeJS.ProcessEnv, cwd: string = process.cwd()): Variant {
  if (env.MCP_VARIANT?.trim()) return parseVariant(env.MCP_VARIANT, "MCP_VARIANT");
  const file = [cwd, packageRoot].map((folder) => join(folder, ".mcp-variant")).find(existsSync);
  return file ? parseVariant(readFileSync(file, "utf8"), file) : "sap-docs";
}

function parseVariant(text: string, origin: string): Variant {
  const name = text.trim();
  const variant = VARIANTS.find((known) => known === name.toLowerCase());
  if (variant) return variant;
  throw new UserError(`${origin} names the variant ${JSON.stringify(name)}. Use ${VARIANTS.join(" or ")}.`);
}
