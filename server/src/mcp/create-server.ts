import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CallToolRequestSchema,
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListToolsRequestSchema,
  McpError,
  type CallToolResult,
  type Tool as ListedTool,
} from "@modelcontextprotocol/sdk/types.js";
import type { jsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/types.js";
import type { Variant } from "../../../shared/src/variant.ts";
import { PRODUCT_NAME, PRODUCT_VERSION } from "../../../shared/src/version.ts";
import type { Context } from "../context.ts";
import { callTool, type Outcome } from "../tools/call-tool.ts";
import { inputSchemaOf } from "../tools/input-schema.ts";
import { allTools, offeredTools } from "../tools/registry.ts";
import type { Tool } from "../tools/tool.ts";
import { listedPrompts, prompts, promptText } from "./prompts.ts";

const SUBJECTS: Record<Variant, string> = { "sap-docs": "ABAP, UI5, CAP and BTP", abap: "ABAP and RAP" };
const HOW_TO_USE =
  "Call `search` first; its snippets often answer the question. " +
  "Pass a hit's id to `fetch` for the whole section. Read `notes` in an answer: they report corrections and " +
  "sources that failed. Cite the `url` of what you use.";

// The SDK would build an Ajv instance for each server, and only elicitation needs one.
const noElicitation: jsonSchemaValidator = {
  getValidator: () => {
    throw new Error("This server does not elicit input.");
  },
};

export function createMcpServer(context: Context): Server {
  const { variant } = context.settings;
  const instructions = `SAP documentation for ${SUBJECTS[variant]}. ${HOW_TO_USE}`;
  const server = new Server(
    { name: PRODUCT_NAME, version: PRODUCT_VERSION },
    { capabilities: { tools: {}, prompts: {} }, instructions, jsonSchemaValidator: noElicitation },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: offeredTools(context).map(listed) }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal }) => {
    const tool = named(allTools, params.name, "tool");
    return asResult(await callTool(tool, params.arguments ?? {}, { context, signal }));
  });
  server.setRequestHandler(ListPromptsRequestSchema, () => ({
    prompts: listedPrompts(variant).map(({ name, description, arguments: parameters }) => ({
      name,
      description,
      arguments: Object.entries(parameters).map(([name, description]) => ({ name, description, required: false })),
    })),
  }));
  server.setRequestHandler(GetPromptRequestSchema, ({ params }) => {
    const text = promptText(named(prompts, params.name, "prompt"), params.arguments ?? {});
    return { messages: [{ role: "user", content: { type: "text", text } }] };
  });
  return server;
}

function named<Item extends { name: string }>(items: Item[], name: string, kind: string): Item {
  const item = items.find((candidate) => candidate.name === name);
  if (item) return item;
  throw new McpError(ErrorCode.InvalidParams, `There is no ${kind} named ${JSON.stringify(name.slice(0, 100))}.`);
}

function listed(tool: Tool): ListedTool {
  return {
    name: tool.name,
    title: tool.title,
    description: tool.description,
    inputSchema: { ...inputSchemaOf(tool) },
    annotations: { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: tool.live },
  };
}

function asResult(outcome: Outcome): CallToolResult {
  if ("error" in outcome) return { isError: true, content: [{ type: "text", text: outcome.error }] };
  return {
    content: [{ type: "text", text: outcome.json }],
    structuredContent: outcome.output as Record<string, unknown>,
  };
}
