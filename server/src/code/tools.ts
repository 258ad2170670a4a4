import type { Tool } from "../tools/tool.ts";
import { featureMatrixTool } from "./feature-matrix-tool.ts";
import { objectDetailsTool } from "./objects/object-details-tool.ts";
import { searchObjectsTool } from "./objects/search-objects-tool.ts";
import { ui5ApiTool } from "./ui5/api-tool.ts";
import { versionDiffTool } from "./ui5/version-diff-tool.ts";

export const codeTools: Tool[] = [searchObjectsTool, objectDetailsTool, featureMatrixTool, ui5ApiTool, versionDiffTool];
