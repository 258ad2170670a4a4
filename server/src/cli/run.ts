import type { Command } from "commander";
import { Context, type Transport } from "../context.ts";
import { loadSettings } from "../settings/settings.ts";

/** Runs a command's work with the settings of the environment and the global options, then releases everything. */
export async function withContext(
  command: Command,
  transport: Transport,
  work: (context: Context) => void | Promise<void>,
): Promise<void> {
  const { offline, index } = command.optsWithGlobals<{ offline?: boolean; index?: string }>();
  // Through the environment, so that child processes follow.
  if (offline) process.env.SAP_DOCS_OFFLINE = "true";
  if (index) process.env.SAP_DOCS_INDEX = index;
  const context = new Context(loadSettings(process.env), transport);
  try {
    await work(context);
  } finally {
    await context.close();
  }
}

export function print(text: string): void {
  process.stdout.write(`${text.trimEnd()}\n`);
}

export async function asYaml(value: object): Promise<string> {
  const { default: yaml } = await import("yaml");
  return yaml.stringify(value, { lineWidth: 0 });
}
