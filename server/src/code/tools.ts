import type { Tool } from "../tools/tool.ts";
import { cleanCoreTool } from "./abap/clean-core-tool.ts";
import { lintTool } from "./abap/lint-tool.ts";
import { featureMatrixTool } from "./feature-matrix-tool.ts";
import { objectDetailsTool } from "./objects/object-details-tool.ts";
import { searchObjectsTool } from "./objects/search-objects-tool.ts";
import { ui5ApiTool } from "./ui5/api-tool.ts";
import { versionDiffTool } from "./ui5/version-diff-tool.ts";

export const codeTools: Tool[] = [
  searchObjectsTool,
  objectDetailsTool,
  cleanCoreTool,
  lintTool,
  featureMatrixTool,
  ui5ApiTool,
  versionDiffTool,
];
