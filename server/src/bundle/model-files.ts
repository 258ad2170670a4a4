import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { MODEL_FILES, modelFile } from "../../../shared/src/model/model.ts";
import { checksumOf } from "./listing.ts";

/** The model's files that are absent or damaged. */
export async function wantedModelFiles(modelsFolder: string): Promise<string[]> {
  const wanted = [];
  for (const [file, checksum] of Object.entries(MODEL_FILES)) {
    const path = modelFile(modelsFolder, file);
    if (!existsSync(path) || (await checksumOf(path)) !== checksum) wanted.push(file);
  }
  return wanted;
}

/** Copied rather than moved, because `MODELS_DIR` may be on another disk. */
export async function installModel(unpacked: string, modelsFolder: string): Promise<void> {
  for (const file of await wantedModelFiles(modelsFolder)) {
    const path = modelFile(modelsFolder, file);
    mkdirSync(dirname(path), { recursive: true });
    await writeFileAtomic(path, readFileSync(join(unpacked, basename(file))));
  }
}
