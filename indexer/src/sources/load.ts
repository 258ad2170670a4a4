import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { z } from "zod";
import { messageOf, UserError } from "../../../shared/src/errors.ts";
import { dataFolder, expandPath, packageRoot } from "../../../shared/src/locations.ts";
import { sourceSchema, type Source } from "./schema.ts";

const OWN_FILE = "sources.local.json";
const fileSchema = z.object({ sources: z.array(z.unknown()) });

/** The built-in sources, then the user's. An entry with the id of an earlier file's replaces it. */
export function loadSources(ownFile: string | undefined, env: NodeJS.ProcessEnv): Source[] {
  const catalog = env.SAP_DOCS_CATALOG ? expandPath(env.SAP_DOCS_CATALOG) : join(packageRoot, "sources.json");
  const found = [dirname(catalog), dataFolder(env)].map((folder) => join(folder, OWN_FILE)).filter(existsSync);
  const files = [catalog, ...found, ...(ownFile ? [expandPath(ownFile)] : [])];
  return [...new Map(files.flatMap(readSourcesFile).map((source) => [source.id, source])).values()];
}

function readSourcesFile(file: string): Source[] {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file)));
  } catch (error) {
    throw new UserError(`${file} cannot be read as JSON in UTF-8: ${messageOf(error)}`);
  }
  const entries = fileSchema.safeParse(json).data?.sources;
  if (!entries) throw new UserError(`${file} must be an object with a "sources" array.`);
  const ids = new Set<string>();
  return entries.map((entry, at) => {
    const source = parseEntry(entry, `${file}, entry ${at + 1}`);
    if (ids.has(source.id)) throw new UserError(`${file}, entry ${at + 1}: the id "${source.id}" is used twice.`);
    ids.add(source.id);
    if (!("local" in source.origin)) return source;
    const { local } = source.origin;
    return { ...source, origin: { local: local.startsWith("~") ? expandPath(local) : resolve(dirname(file), local) } };
  });
}

function parseEntry(entry: unknown, place: string): Source {
  const parsed = sourceSchema.safeParse(entry, {
    error: ({ input }) => (input === undefined ? "is required" : undefined),
  });
  if (parsed.success) return parsed.data;
  const id = (entry as { id?: unknown } | null)?.id;
  const problems = parsed.error.issues.map(({ path, message }) => [path.join("."), message].filter(Boolean).join(": "));
  throw new UserError(`${place}${typeof id === "string" ? ` ("${id}")` : ""}: ${problems.join("; ")}.`);
}
