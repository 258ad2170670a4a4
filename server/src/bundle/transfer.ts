import { createReadStream, statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { UserError } from "../../../shared/src/errors.ts";
import { expandPath } from "../../../shared/src/locations.ts";
import type { Context } from "../context.ts";

/** A bundle on its way in, from a file or a server. */
export interface Transfer {
  /** Absent when the server confirms the known entity tag. */
  chunks?: AsyncIterable<Uint8Array>;
  entityTag?: string;
}

export async function startTransfer(context: Context, location: string, knownTag?: string): Promise<Transfer> {
  if (!/^[a-z][a-z+.-]+:\/\//i.test(location)) return readFile(expandPath(location));
  const url = URL.parse(location);
  if (url?.protocol === "file:") return readFile(fileURLToPath(url));
  if (url?.protocol !== "http:" && url?.protocol !== "https:") {
    throw new UserError("A bundle is pulled from a file, or from a valid http or https URL.");
  }
  if (context.settings.offline) {
    throw new UserError("Offline mode allows no download. Copy the bundle here and pull the file.");
  }
  const { download } = await import("./download.ts");
  return download(context, url, knownTag);
}

function readFile(file: string): Transfer {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory()) throw new UserError(`There is no file ${file}.`);
  return { chunks: createReadStream(file) };
}
