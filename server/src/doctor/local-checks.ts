import Database from "better-sqlite3";
import { verifyArtifact } from "../../../shared/src/artifact/open.ts";
import { MODEL_NAME } from "../../../shared/src/model/model.ts";
import type { Context } from "../context.ts";
import { queryEmbedder } from "../embed/query-embedder.ts";
import { indexHolder } from "../store/index-holder.ts";
import type { Verdict } from "./check.ts";

/** An older one is refused before any command runs. */
export function examineNode(): Verdict {
  return { state: "ok", detail: `${process.version} on ${process.platform} ${process.arch}` };
}

export function examineSqlite(): Verdict {
  try {
    const database = new Database(":memory:");
    const version = database.prepare("SELECT sqlite_version()").pluck().get() as string;
    database.close();
    return { state: "ok", detail: `SQLite ${version}` };
  } catch {
    const remedy = "Run `npm rebuild better-sqlite3` where sap-docs-mcp is installed.";
    return { state: "fail", detail: `It is not built for Node.js ${process.version}.`, remedy };
  }
}

export function examineIndex(context: Context): Verdict {
  const { database, manifest, sources, missing } = context.use(indexHolder).require();
  verifyArtifact(database.name);
  const pages = sources.reduce((sum, source) => sum + source.pages, 0);
  const summary = `${database.name}: ${pages} pages from ${sources.length} sources, built ${manifest.builtAt.slice(0, 10)}.`;
  const stale = sources.filter((source) => source.stale).map(({ id }) => id);
  const gaps = [
    !manifest.modelFingerprint && "It has no vectors, so search goes by keywords alone.",
    missing.length > 0 && `Missing: ${missing.map(({ id }) => id).join(", ")}.`,
    stale.length > 0 && `Not updated: ${stale.join(", ")}.`,
  ].filter(Boolean);
  if (gaps.length === 0) return { state: "ok", detail: summary };
  const remedy = "Run `sap-docs index`, which reports each cause, or install an index with `sap-docs pull`.";
  return { state: "warn", detail: [summary, ...gaps].join(" "), remedy };
}

export async function examineModel(context: Context): Promise<Verdict> {
  const embedder = context.use(queryEmbedder);
  const { modelsFolder } = context.settings;
  if (await embedder.embed("check")) return { state: "ok", detail: `${MODEL_NAME} in ${modelsFolder}` };
  return {
    state: "fail",
    detail: `Search goes by keywords alone: ${embedder.problem}.`,
    remedy: `Without a network, install a bundle with \`sap-docs pull <file>\` or copy the model to ${modelsFolder}.`,
  };
}
