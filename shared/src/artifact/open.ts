import { statSync } from "node:fs";
import { basename } from "node:path";
import Database from "better-sqlite3";
import { messageOf, UserError } from "../errors.ts";
import { MODEL_FINGERPRINT } from "../model/model.ts";
import { APPLICATION_ID, FORMAT_VERSION, type Manifest } from "./format.ts";

export interface Artifact {
  database: Database.Database;
  manifest: Manifest;
}

const REMEDY = "Build one with `sap-docs index` or install one with `sap-docs pull`.";

/** Opens a docs.sqlite for reading, or says why it is refused. Messages name no folder: clients see them. */
export function openArtifact(file: string): Artifact {
  const refusal = (reason: string): UserError => new UserError(`The index ${basename(file)} ${reason}`);
  let database: Database.Database | undefined;
  try {
    database = new Database(file, { readonly: true, fileMustExist: true });
    // The file never changes, so one read lock is kept instead of one taken for each statement.
    database.pragma("locking_mode = EXCLUSIVE");

    const header = (name: string): number => database!.pragma(name, { simple: true }) as number;
    if (header("application_id") !== APPLICATION_ID) throw refusal(`is foreign: sap-docs did not write it. ${REMEDY}`);
    const format = header("user_version");
    if (format > FORMAT_VERSION) {
      throw refusal(`has format ${format}, newer than the ${FORMAT_VERSION} of this release. Upgrade sap-docs-mcp.`);
    }
    if (statSync(file).size < header("page_count") * header("page_size")) throw refusal(`is truncated. ${REMEDY}`);
    const json = database.prepare("SELECT value FROM meta WHERE key = 'manifest'").pluck().get() as string;
    const manifest = JSON.parse(json) as Manifest;
    if (manifest.modelFingerprint && manifest.modelFingerprint !== MODEL_FINGERPRINT) {
      throw refusal(
        `was embedded by another model (${manifest.modelFingerprint}, not ${MODEL_FINGERPRINT}). ${REMEDY}`,
      );
    }
    return { database, manifest };
  } catch (error) {
    database?.close();
    if (error instanceof UserError) throw error;
    const { code } = error as { code?: string };
    if (code === "ERR_DLOPEN_FAILED" || messageOf(error).includes("bindings file")) throw sqliteNotBuilt();
    if (code === "SQLITE_NOTADB") throw refusal(`is foreign: it is no SQLite file. ${REMEDY}`);
    if (code === "SQLITE_CANTOPEN" || !database) throw refusal(`does not exist or may not be read. ${REMEDY}`);
    throw refusal(`is truncated or damaged. ${REMEDY}`);
  }
}

function sqliteNotBuilt(): UserError {
  return new UserError(
    `better-sqlite3 is not built for Node.js ${process.version}. Run \`npm rebuild better-sqlite3\` where sap-docs-mcp is installed.`,
  );
}

/** Reads the whole file, which opening does not. */
export function verifyArtifact(file: string): Manifest {
  const { database, manifest } = openArtifact(file);
  try {
    const verdict = database.pragma("quick_check(1)", { simple: true });
    if (verdict !== "ok") throw new Error(String(verdict));
    const pages = database.prepare("SELECT count(*) FROM pages").pluck().get();
    const listed = manifest.sources.reduce((sum, source) => sum + source.pages, 0);
    if (pages !== listed) throw new Error(`${String(pages)} pages, but its manifest lists ${listed}`);
    return manifest;
  } catch (error) {
    throw new UserError(`The index ${basename(file)} is damaged (${messageOf(error)}). ${REMEDY}`);
  } finally {
    database.close();
  }
}
