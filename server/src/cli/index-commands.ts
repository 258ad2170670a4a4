import type { Command } from "commander";
import { serverStatus, type Status } from "../status.ts";
import { runIndexer } from "./indexer-process.ts";
import { print, withContext } from "./run.ts";

export function addIndexCommands(program: Command): void {
  program
    .command("index")
    .description("Fetch the sources and build the index; `index --help` lists the options")
    .helpOption(false)
    .allowUnknownOption()
    .argument("[options...]")
    .action((args: string[], _options, command: Command) =>
      withContext(command, "cli", async () => {
        process.exitCode = await runIndexer(args);
      }),
    );
  program
    .command("status")
    .description("Show the versions, and each source's revision and date")
    .option("--json", "Print what /status returns")
    .action(({ json }: { json?: boolean }, command: Command) =>
      withContext(command, "cli", (context) => {
        const status = serverStatus(context);
        print(json ? JSON.stringify(status) : renderStatus(status));
        if (!status.index) process.exitCode = 1;
      }),
    );
}

function renderStatus({ service, version, variant, search, index, problems, sources, missing }: Status): string {
  const width = Math.max(0, ...[...sources, ...missing].map(({ id }) => id.length));
  return [
    `${service} ${version}, variant ${variant}`,
    ...(index ? [`Index ${index.contentVersion}, built ${index.builtAt}, ${search} search`] : []),
    ...problems,
    "",
    ...sources.map(({ id, revision, date, pages, records, stale }) => {
      const size = pages > 0 ? `${pages} pages` : `${records} records`;
      return [id.padEnd(width), revision.slice(0, 10).padEnd(10), date, size, stale ? `(stale: ${stale})` : ""].join(
        "  ",
      );
    }),
    ...missing.map(({ id, reason }) => `${id.padEnd(width)}  missing: ${reason}`),
  ].join("\n");
}
