import { z } from "zod";
import { UI5_SYMBOLS } from "../../../../shared/src/datasets/ui5-api.ts";
import { compareVersions, minorOf } from "../../../../shared/src/datasets/ui5-version.ts";
import { defineTool, requiredText } from "../../tools/tool.ts";
import { onlyInFullVariant, openDataset } from "../dataset.ts";
import { describeMember, describeSymbol } from "./describe-api.ts";
import { missingMember, missingSymbol } from "./missing-api.ts";
import { dottedName, findDeclaration, findTarget, lineage } from "./symbols.ts";
import { parseVersion } from "./version.ts";

const DATASET = { collection: UI5_SYMBOLS, title: "the OpenUI5 API reference", source: "openui5-api" };

export const ui5ApiTool = defineTool({
  name: "ui5_api",
  title: "UI5 API reference",
  description:
    "Signature, description, since, deprecation and replacement of an exact OpenUI5 class, module or member, " +
    "inherited ones too. A class also lists its members and which are deprecated.",
  input: z.object({
    symbol: requiredText(200).describe("sap.m.Table, sap/m/Table or sap.m.Table#setGrowing"),
    version: z.string().max(40).optional().describe('The project\'s UI5 version, "1.120": says if it exists there'),
  }),
  live: false,
  unavailable: onlyInFullVariant,
  run(input, { context }) {
    const { index, source } = openDataset(context, DATASET);
    const version = parseVersion(input.version, "version");
    const isNewer = version && source.revision && compareVersions(minorOf(version), source.revision) > 0;
    const about = {
      versionNote: isNewer ? `The reference is for ${source.revision}; later changes are not known.` : undefined,
      apiVersion: source.revision || undefined,
      dataDate: source.date,
    };
    const name = dottedName(input.symbol);
    const target = findTarget(index, name);
    if (!target) return { ...missingSymbol(index, name), ...about };
    const request = { index, source: source.id, line: lineage(index, target.symbol), version };
    if (!target.member) return { found: true, ...describeSymbol(request), ...about };
    const declaration = findDeclaration(request.line, target.member);
    if (declaration) return { found: true, ...describeMember(request, declaration), ...about };
    const missing = missingMember(request.line, target.member);
    // sap.m.Tabel is a misspelt class, not a member of the namespace sap.m.
    const isSymbol = target.symbol.kind === "namespace" && !name.includes("#") && !missing.suggestions;
    return { ...(isSymbol ? missingSymbol(index, name) : missing), ...about };
  },
});
