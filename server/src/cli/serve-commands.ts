import type { Command } from "commander";
import type { Context } from "../context.ts";
import { warmUp } from "../search/warm-up.ts";
import { indexHolder } from "../store/index-holder.ts";
import { buildWhileServing } from "./first-build.ts";
import { withContext } from "./run.ts";

const PORTS = { "sap-docs": { mcp: 3122, status: 3001 }, abap: { mcp: 3124, status: 3002 } };

export function addServeCommands(program: Command): void {
  program
    .command("serve")
    .description("Serve MCP over HTTP on this machine, and build the index if there is none")
    .action((_options, command: Command) =>
      withContext(command, "http", (context) => listen(context, "mcp", () => buildWhileServing(context))),
    );
  program
    .command("http")
    .description("Serve MCP over HTTP from an existing index")
    .option("--status-port", "Default to port 3001 (abap: 3002)")
    .action(({ statusPort }: { statusPort?: boolean }, command: Command) =>
      withContext(command, "http", (context) =>
        listen(context, statusPort ? "status" : "mcp", () => reportMissingIndex(context)),
      ),
    );
  program
    .command("stdio")
    .description("Serve MCP over standard input and output from an existing index")
    .action((_options, command: Command) =>
      withContext(command, "stdio", async (context) => {
        const { serveStdio } = await import("../mcp/stdio.ts");
        await serveStdio(context, () => {
          reportMissingIndex(context);
          warmUp(context);
        });
      }),
    );
}

async function listen(context: Context, kind: "mcp" | "status", onListening: () => void): Promise<void> {
  const { variant, http } = context.settings;
  const { serveHttp } = await import("../http/listen.ts");
  await serveHttp(context, http.platformPort ?? http.port ?? PORTS[variant][kind], () => {
    onListening();
    warmUp(context);
  });
}

function reportMissingIndex(context: Context): void {
  const holder = context.use(indexHolder);
  if (!holder.index) context.log.error(holder.problem);
}
