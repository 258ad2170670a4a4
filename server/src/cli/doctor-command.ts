import type { Command } from "commander";
import type { Check } from "../doctor/check.ts";
import { print, withContext } from "./run.ts";

export function addDoctorCommand(program: Command): void {
  program
    .command("doctor")
    .description("Check the installation, the index, the model and each live source")
    .option("--json", "Print the checks as JSON")
    .action(({ json }: { json?: boolean }, command: Command) =>
      withContext(command, "cli", async (context) => {
        const { runChecks } = await import("../doctor/run-checks.ts");
        const checks = await runChecks(context);
        print(json ? JSON.stringify({ checks }) : checks.map(asLines).join("\n"));
        if (checks.some(({ state }) => state === "fail")) process.exitCode = 1;
      }),
    );
}

function asLines({ state, name, detail, remedy }: Check): string {
  return `${state.padEnd(6)}${name}: ${detail}${remedy ? `\n      ${remedy}` : ""}`;
}
