import type { Context } from "../context.ts";
import { queryEmbedder } from "../embed/query-embedder.ts";

export function warmUp(context: Context): void {
  void context.use(queryEmbedder).embed("warm up");
}
