import type { Command } from "commander";
import { print, withContext } from "../cli/run.ts";
import type { PullOptions } from "./pull.ts";

export function addBundleCommands(program: Command): void {
  program
    .command("pack")
    .description("Write the index and the model to one compressed bundle")
    .argument("[file]", "Default: <variant>.tar.gz")
    .option("--public", "Leave out local folders and sources that may not be redistributed")
    .action((file: string | undefined, options: { public?: boolean }, command: Command) =>
      withContext(command, "cli", async ({ settings }) => {
        const { pack } = await import("./pack.ts");
        print(await pack(settings, file, options.public ?? false));
      }),
    );
  program
    .command("pull")
    .description("Verify a bundle and make its index the current one")
    .argument("<bundle>", "A file, or an http or https URL")
    .option("--sha256 <checksum>", "Refuse the bundle unless it has this checksum")
    .option("--force", "Install it even if it is the one pulled last")
    .action((location: string, options: PullOptions, command: Command) =>
      withContext(command, "cli", async (context) => {
        const { pull } = await import("./pull.ts");
        print(await pull(context, location, options));
      }),
    );
  program
    .command("rollback")
    .description("Go back to the index from before the last pull or build")
    .action((_options, command: Command) =>
      withContext(command, "cli", async (context) => {
        const { rollBack } = await import("./pull.ts");
        print(await rollBack(context));
      }),
    );
}
