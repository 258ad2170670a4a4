import { randomUUID } from "node:crypto";
import { channel } from "node:diagnostics_channel";
import { UserError } from "../../../shared/src/errors.ts";
import { parseInput } from "./input-schema.ts";
import { MAX_REPLY_CHARACTERS, type Call, type Tool } from "./tool.ts";

export type Outcome = { output: object; json: string } | { error: string };

export interface ToolCallEvent {
  tool: string;
  failed: boolean;
  seconds: number;
}

/** Publishes a `ToolCallEvent` after each call, for metrics. */
export const toolCalls = channel("sap-docs:tool-call");

/** The one way to run a tool: MCP and the CLI both come through here. It never throws. */
export async function callTool(tool: Tool, given: Record<string, unknown>, call: Call): Promise<Outcome> {
  const started = performance.now();
  const outcome = await run(tool, given, call).catch((error: unknown) => ({ error: explain(error, tool, call) }));
  const seconds = (performance.now() - started) / 1000;
  toolCalls.publish({ tool: tool.name, failed: "error" in outcome, seconds } satisfies ToolCallEvent);
  return outcome;
}

async function run(tool: Tool, given: Record<string, unknown>, call: Call): Promise<Outcome> {
  const reason = tool.unavailable?.(call.context);
  if (reason) throw new UserError(reason);
  const output = await tool.run(parseInput(tool, tool.normalise?.(given) ?? given), call);
  const json = JSON.stringify(output);
  if (json.length > MAX_REPLY_CHARACTERS) {
    throw new UserError(`The answer is longer than ${MAX_REPLY_CHARACTERS} characters. Narrow the request.`);
  }
  return { output, json };
}

function explain(error: unknown, tool: Tool, { context, signal }: Call): string {
  if (error instanceof UserError) return error.message.slice(0, 8000);
  if (signal.aborted) return "The call was cancelled.";
  const reference = randomUUID();
  context.log.error({ tool: tool.name, reference, stack: (error as Error | undefined)?.stack }, "Tool failed");
  return `${tool.name} failed inside the server. Its log has the details under ${reference}.`;
}
