import type { Node, ParameterDeclaration, SourceFile, TypeNode } from "typescript";
import type { Ui5Member } from "../../../../../shared/src/datasets/ui5-api.ts";
import { commentOf, ts } from "../typescript.ts";
import { readComment } from "./doc-comment.ts";

/** A member before it has a place in a page. `comment` tells generated accessors from written ones. */
export type DeclaredMember = Omit<Ui5Member, "slug" | "anchor"> & { comment: string };

const MAX_NESTING = 3;

/** The members that `nodes` declare. Of overloads, the first gives the description and each adds its signature. */
export function readMembers(nodes: readonly Node[], owner: string, script: SourceFile): DeclaredMember[] {
  const members = new Map<string, DeclaredMember>();
  for (const member of nodes.flatMap((node) => readMember(node, owner, script) ?? [])) {
    if (member.name.startsWith("__implements__")) continue;
    const key = `${member.static} ${member.name}`;
    const first = members.get(key);
    if (!first) members.set(key, member);
    else if (!first.signature.includes(member.signature)) {
      // The name stays usable while one overload does.
      const kept = first.deprecated && !member.deprecated ? member : first;
      members.set(key, { ...kept, signature: `${first.signature}\n${member.signature}` });
    }
  }
  return [...members.values()];
}

function readMember(node: Node, owner: string, script: SourceFile): DeclaredMember | undefined {
  const declaration = ts.isVariableStatement(node) ? node.declarationList.declarations[0]! : node;
  const name = ts.isConstructorDeclaration(node) ? "constructor" : nameOf(declaration);
  if (!name) return undefined;
  const comment = commentOf(node, script);
  const isStatic = ts.canHaveModifiers(node) && node.modifiers?.some((it) => it.kind === ts.SyntaxKind.StaticKeyword);
  const member = { name, comment, static: isStatic || undefined, ...readComment(comment, owner) };
  if (ts.isEnumMember(node)) return { ...member, kind: "value", signature: node.getText(script) };
  if (ts.isFunctionLike(node)) {
    const parameters = node.parameters.map(
      (it) =>
        `${it.dotDotDotToken ? "..." : ""}${nameOf(it)}${it.questionToken ? "?" : ""}: ${typeText(it.type, script)}`,
    );
    const isConstructor = name === "constructor";
    const call = `${isConstructor ? `new ${owner.split(".").at(-1)}` : name}(${parameters.join(", ")})`;
    return {
      ...member,
      kind: isConstructor ? "constructor" : "method",
      signature: node.type ? `${call}: ${typeText(node.type, script)}` : call,
      description: [member.description, listFields(node.parameters, owner, script)].filter(Boolean).join("\n\n"),
    };
  }
  if (
    ts.isPropertySignature(declaration) ||
    ts.isPropertyDeclaration(declaration) ||
    ts.isVariableDeclaration(declaration)
  ) {
    return { ...member, kind: "field", signature: `${name}: ${typeText(declaration.type, script)}` };
  }
  return undefined;
}

/** Parameters or fields as a Markdown list, with the fields of option objects below them. */
export function listFields(nodes: readonly Node[], owner: string, script: SourceFile, depth: number = 0): string {
  const lines = nodes.flatMap((node) => {
    const { description, deprecated, since } = readComment(commentOf(node, script), owner);
    const notes = [
      description.replace(/\s+/g, " ").replace(/```(?:javascript)?/g, "`"),
      since && `Since ${since}.`,
      deprecated && `Deprecated${deprecated.since ? ` since ${deprecated.since}` : ""}: ${deprecated.text}`,
    ].filter(Boolean);
    const inner = depth < MAX_NESTING ? literalFields((node as ParameterDeclaration).type) : [];
    if (notes.length === 0 && inner.length === 0) return [];
    const line = `${"  ".repeat(depth)}- \`${nameOf(node)}\`: ${notes.join(" ")}`;
    return [line, listFields(inner, owner, script, depth + 1)].filter(Boolean);
  });
  return lines.join("\n");
}

export function literalFields(type: TypeNode | undefined): readonly Node[] {
  if (!type) return [];
  if (ts.isTypeLiteralNode(type)) return type.members;
  if (ts.isParenthesizedTypeNode(type)) return literalFields(type.type);
  return ts.isUnionTypeNode(type) || ts.isIntersectionTypeNode(type) ? type.types.flatMap(literalFields) : [];
}

/** On one line, without what only the compiler needs. */
export function typeText(type: TypeNode | undefined, script: SourceFile): string {
  if (!type) return "any";
  if (ts.isTypeLiteralNode(type)) return `{ ${type.members.map((it) => nameOf(it) ?? "...").join(", ")} }`;
  if (ts.isParenthesizedTypeNode(type) && ts.isUnionTypeNode(type.type)) return typeText(type.type, script);
  if (ts.isUnionTypeNode(type)) {
    const options = type.types.map((it) => typeText(it, script));
    return options.filter((option) => !option.startsWith("keyof typeof ")).join(" | ");
  }
  return type
    .getText(script)
    .replace(/\/\*[^]*?\*\//g, "")
    .replace(/import\("(?:[^"]*\/)?([^"/]*)"\)\.default/g, "$1")
    .replace(/\s+/g, " ")
    .replace(/(?<=[(<]) | (?=[)>])/g, "");
}

export function nameOf(node: Node): string | undefined {
  const { name } = node as { name?: Node };
  return name && (ts.isIdentifier(name) || ts.isStringLiteral(name)) ? name.text : undefined;
}
