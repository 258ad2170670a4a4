import { messageOf } from "../../../shared/src/errors.ts";
import { loadEmbedder } from "../../../shared/src/model/embedder.ts";
import { quantise } from "../../../shared/src/model/vector.ts";

export type Embedded = { vectors: Int8Array[] } | { failure: string };

const loading = loadEmbedder(process.argv[2]!);
loading.catch(() => {});

async function embedEach(texts: string[]): Promise<Embedded> {
  const embed = await loading;
  const vectors: Int8Array[] = [];
  for (const text of texts) vectors.push(quantise(await embed(text)));
  return { vectors };
}

process.on("message", async (texts: string[]) => {
  const reply = await embedEach(texts).catch((error: unknown) => ({ failure: messageOf(error) }));
  // The callback swallows the error of a parent that was killed meanwhile.
  process.send!(reply, () => {});
});
