import { existsSync } from "node:fs";
import { Command } from "commander";
import { UserError } from "../../shared/src/errors.ts";
import { runMain } from "../../shared/src/run-main.ts";
import { PreviousIndex } from "../src/build/previous-index.ts";
import { IndexWriter } from "../src/write/index-writer.ts";

const NOISE = 24;

async function enlarge(from: string, to: string, { times }: { times: number }): Promise<void> {
  if (existsSync(to)) throw new UserError(`${to} already exists.`);
  const original = new PreviousIndex(from);
  const writer = new IndexWriter(to);
  for (const { id } of original.manifest.sources) {
    const source = original.source(id)!;
    writer.add(source);
    for (let copy = 2; copy <= times; copy++)
      writer.add({ ...source, facts: { ...source.facts, id: `${id}-${copy}` }, records: [] });
  }
  await writer.finishText();
  const vectorOf = original.vectors();
  // Noise keeps the copies of a passage from being one point.
  writer.addVectors((key) =>
    vectorOf(key)?.map((value) => Math.max(-127, Math.min(127, value + (Math.random() - 0.5) * NOISE))),
  );
  writer.seal(original.manifest.variant, []);
  writer.close();
}

await runMain(() =>
  new Command("npm run bench:enlarge --")
    .description("Write an index that holds every source several times, with synthetic vectors, for the benchmark.")
    .argument("<docs.sqlite>")
    .argument("<larger.sqlite>")
    .option("--times <number>", "How many times as large", Number, 10)
    .action(enlarge)
    .parseAsync(),
);
