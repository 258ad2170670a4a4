import type { Nodes } from "@abaplint/core";
import { abaplint } from "./abaplint.ts";
import type { Inventory, Usage, UsageKind } from "./jobs.ts";

type Node = Nodes.ExpressionNode;

const { ExpressionsCDS: Cds } = abaplint;
// The keywords after which a name is that of another entity.
const BEFORE_ENTITY =
  /(?:PROJECTION ON|(?:EXTEND|ANNOTATE)(?: VIEW| ABSTRACT| CUSTOM)?(?: ENTITY)?|REDIRECTED TO(?: PARENT| COMPOSITION CHILD)?|\( SOURCE)$/;

export function cdsInventory(tree: Node): Pick<Inventory, "usages" | "forbidden"> {
  const usages: Usage[] = [];
  const use = (node: Node, kind: UsageKind, name: string = nameIn(node)): void => {
    usages.push({ name, kind, line: node.getFirstToken().getRow() });
  };
  const visit = (node: Node): void => {
    const expression = node.get();
    if (expression instanceof Cds.CDSAnnotation) return;
    if (expression instanceof Cds.CDSRelation) use(node, "table");
    if (expression instanceof Cds.CDSType && !/^ABAP$/.test(nameIn(node))) use(node, "type");
    const first = node.getFirstChild();
    if (expression instanceof Cds.CDSSource && first instanceof abaplint.Nodes.ExpressionNode) use(first, "table");
    let keywords = "";
    for (const child of node.getChildren()) {
      if (child instanceof abaplint.Nodes.TokenNode) {
        keywords = `${keywords.slice(-40)} ${child.get().getStr().toUpperCase()}`;
        continue;
      }
      if (BEFORE_ENTITY.test(keywords)) use(child, "table");
      if (keywords.endsWith("BY METHOD")) use(child, "class");
      keywords = "";
      visit(child);
    }
  };
  visit(tree);
  return { usages, forbidden: legacyView(tree) };
}

/** The name that `node` starts with; the lexer splits a namespace at its slashes. */
function nameIn(node: Node): string {
  const words = node.getAllTokens().map((token) => token.getStr().toUpperCase());
  return words[0] === "/" ? words.slice(0, 4).join("") : words[0]!;
}

function legacyView(tree: Node): Inventory["forbidden"] {
  const keywords = tree.getDirectTokens();
  const opening = keywords.map((token) => token.getStr().toUpperCase()).slice(0, 4);
  if (opening.includes("ENTITY") || !opening.includes("VIEW") || opening[0] === "ANNOTATE") return [];
  const [statement, page] =
    opening[0] === "EXTEND" ? ["EXTEND VIEW", "ABENCDS_EXTEND_VIEW"] : ["DEFINE VIEW", "ABENCDS_DEFINE_VIEW_V1"];
  return [{ statement, page, line: keywords[0]!.getRow() }];
}
