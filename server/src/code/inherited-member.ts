import type { DocsIndex } from "../store/docs-index.ts";
import { dottedName, findDeclaration, findTarget, lineage } from "./ui5/symbols.ts";

/**
 * The name under which a UI5 member is declared: `sap.m.ListBase#growing` for `sap.m.Table#growing` or
 * `sap.m.Table.setGrowing`, in any letter case. Nothing for a name that is not a member.
 */
export function inheritedMember(index: DocsIndex, name: string): string | undefined {
  if (!/^(?:module:)?sap[./]/i.test(name) || name.length > 200) return undefined;
  const target = findTarget(index, dottedName(name));
  const declaration = target?.member && findDeclaration(lineage(index, target.symbol), target.member);
  return declaration ? `${declaration.owner.name}#${declaration.name}` : undefined;
}
