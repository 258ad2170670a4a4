import { readFileSync } from "node:fs";
import { Option, type Command } from "commander";
import { messageOf, UserError } from "../../../shared/src/errors.ts";
import { callTool } from "../tools/call-tool.ts";
import { inputSchemaOf } from "../tools/input-schema.ts";
import { allTools } from "../tools/registry.ts";
import type { Tool } from "../tools/tool.ts";
import { asYaml, print, withContext } from "./run.ts";

/** Each tool is a command: its parameters are options, and plain words fill its main parameter. */
export function addToolCommands(program: Command): void {
  for (const tool of allTools) addToolCommand(program, tool);
}

function addToolCommand(program: Command, tool: Tool): void {
  const { properties, required } = inputSchemaOf(tool);
  const main = required?.[0] ?? Object.keys(properties)[0]!;
  const command = program
    .command(tool.name)
    .helpGroup("Tools:")
    .summary(tool.title)
    .description(tool.description)
    .argument(`[${main}...]`, properties[main]?.description)
    .option("--file <path>", `Read ${main} from a file; - is standard input`)
    .option("--json", "Print the answer as an MCP client gets it");
  const options = Object.entries(properties).map(([name, parameter]) => {
    const values = parameter.enum?.join("|") ?? (parameter.type === "array" ? "a,b" : parameter.type);
    const option = new Option(`--${name} <${values}>`, parameter.description);
    command.addOption(option);
    return [name, option.attributeName()] as const;
  });

  command.action((words: string[], given: Record<string, string | undefined>) =>
    withContext(command, "cli", async (context) => {
      const input = Object.fromEntries(options.map(([name, attribute]) => [name, given[attribute]]));
      if (words.length > 0) input[main] = words.join(" ");
      if (given.file) input[main] = readInput(given.file);
      const outcome = await callTool(tool, input, { context, signal: new AbortController().signal });
      if ("error" in outcome) throw new UserError(outcome.error);
      const readable = async (): Promise<string> => tool.render?.(outcome.output) ?? asYaml(outcome.output);
      print(given.json ? outcome.json : printable(await readable()));
    }),
  );
}

function readInput(file: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file === "-" ? 0 : file));
  } catch (error) {
    throw new UserError(`${file} cannot be read as UTF-8 text: ${messageOf(error)}`);
  }
}

/** Text from other people's pages must not steer the terminal. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "");
}
