import type { Tool } from "../tools/tool.ts";

export const codeTools: Tool[] = [];
