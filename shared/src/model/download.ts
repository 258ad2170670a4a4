import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { EnvHttpProxyAgent, fetch } from "undici";
import writeFileAtomic from "write-file-atomic";
import { messageOf, UserError } from "../errors.ts";
import { USER_AGENT } from "../version.ts";
import { MODEL_FILES, MODEL_NAME, MODEL_REVISION, modelFile } from "./model.ts";

const sha256 = (bytes: Buffer): string => createHash("sha256").update(bytes).digest("hex");

/** Downloads what is missing or damaged. `HF_ENDPOINT` names a mirror of the model hub. */
export async function downloadModel(modelsFolder: string, env: NodeJS.ProcessEnv): Promise<void> {
  const hub = (env.HF_ENDPOINT || "https://huggingface.co").replace(/\/$/, "");
  for (const [file, checksum] of Object.entries(MODEL_FILES)) {
    const path = modelFile(modelsFolder, file);
    if (existsSync(path) && sha256(readFileSync(path)) === checksum) continue;
    const url = new URL(`${hub}/${MODEL_NAME}/resolve/${MODEL_REVISION}/${file}`);
    const dispatcher = new EnvHttpProxyAgent({ headersTimeout: 60_000, bodyTimeout: 60_000 });
    try {
      const headers = { "user-agent": USER_AGENT };
      const response = await fetch(url, { dispatcher, headers });
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      const bytes = Buffer.from(await response.arrayBuffer());
      if (sha256(bytes) !== checksum) throw new Error("wrong checksum");
      mkdirSync(dirname(path), { recursive: true });
      await writeFileAtomic(path, bytes);
    } catch (error) {
      throw new UserError(
        `The model could not be downloaded from ${url.origin}${url.pathname} (${messageOf((error as Error).cause ?? error)}). ` +
          `Set HTTPS_PROXY or HF_ENDPOINT, or put the file at ${path}.`,
      );
    } finally {
      await dispatcher.destroy();
    }
  }
}
