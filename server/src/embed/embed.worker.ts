import { parentPort, workerData } from "node:worker_threads";
import { loadEmbedder } from "../../../shared/src/model/embedder.ts";

const embed = await loadEmbedder(workerData as string);
const port = parentPort!;
port.on("message", async ({ id, text }: { id: number; text: string }) => {
  port.postMessage({ id, vector: await embed(text) });
});
