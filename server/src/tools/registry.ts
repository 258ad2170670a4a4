import { codeTools } from "../code/tools.ts";
import type { Context } from "../context.ts";
import { fetchTool } from "../fetch/fetch-tool.ts";
import { notesTools } from "../notes/tools.ts";
import { onlineTools } from "../online/tools.ts";
import { searchTool } from "../search/search-tool.ts";
import type { Tool } from "./tool.ts";

export const allTools: Tool[] = [searchTool, fetchTool, ...codeTools, ...onlineTools, ...notesTools];

export function offeredTools(context: Context): Tool[] {
  return allTools.filter((tool) => !tool.unavailable?.(context));
}
