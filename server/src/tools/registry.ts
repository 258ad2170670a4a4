import { codeTools } from "../code/tools.ts";
import type { Context } from "../context.ts";
import { notesTools } from "../notes/tools.ts";
import { onlineTools } from "../online/tools.ts";
import type { Tool } from "./tool.ts";

export const allTools: Tool[] = [...codeTools, ...onlineTools, ...notesTools];

export function offeredTools(context: Context): Tool[] {
  return allTools.filter((tool) => !tool.unavailable?.(context));
}
