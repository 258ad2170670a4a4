import { Command } from "commander";
import { UserError } from "../../shared/src/errors.ts";
import { runMain } from "../../shared/src/run-main.ts";
import type { SearchAnswer } from "../src/search/answer.ts";
import { overStdio } from "./interfaces.ts";
import { answers, readQueries, type LabelledQuery } from "./queries.ts";

type Ranked = LabelledQuery & { rank: number };

function scores(rows: Ranked[]): Record<string, number> {
  const mean = (value: (rank: number) => number | boolean): number =>
    Number((rows.reduce((sum, { rank }) => sum + Number(value(rank)), 0) / rows.length).toFixed(3));
  return {
    queries: rows.length,
    "MRR@10": mean((rank) => 1 / rank),
    "hit@1": mean((rank) => rank === 1),
    "hit@5": mean((rank) => rank <= 5),
    "hit@10": mean((rank) => rank <= 10),
  };
}

async function evaluate(
  file: string,
  artifact: string | undefined,
  options: { minMrr: number; misses?: boolean },
): Promise<void> {
  const queries = readQueries(file);
  const server = await overStdio({ SAP_DOCS_OFFLINE: "true", ...(artifact && { SAP_DOCS_INDEX: artifact }) });
  const rows: Ranked[] = [];
  try {
    for (const labelled of queries) {
      const { results } = JSON.parse(await server.call("search", { query: labelled.query, k: 10 })) as SearchAnswer;
      const rank = results.findIndex(({ id }) => answers(id, labelled)) + 1 || Infinity;
      rows.push({ ...labelled, rank });
      if (options.misses && rank > 5)
        console.log([labelled.query, ...results.slice(0, 3).map(({ id }) => id)].join("\n  "));
    }
  } finally {
    await server.close();
  }
  const groups = [...new Set(rows.map(({ kind }) => kind))]
    .sort()
    .map((kind) => [kind, rows.filter((row) => row.kind === kind)] as const);
  const common = rows.filter((row) => !row.addedSource);
  console.table(
    Object.fromEntries(
      [...groups, ["common", common] as const, ["all", rows] as const].map(([name, group]) => [name, scores(group)]),
    ),
  );
  const mrr = scores(rows)["MRR@10"]!;
  if (!(mrr >= options.minMrr)) throw new UserError(`MRR@10 is ${mrr}, below ${options.minMrr}.`);
}

await runMain(() =>
  new Command("npm run eval --")
    .description("Score search on labelled queries, through a real MCP client.")
    .argument("<queries.jsonl>")
    .argument("[docs.sqlite]", "Default: the current index")
    .option("--min-mrr <number>", "Fail below this MRR@10", Number, 0)
    .option("--misses", "List the queries with no answer in the top five")
    .action(evaluate)
    .parseAsync(),
);
