import type { IConfig, IRegistry, Nodes, Token } from "@abaplint/core";
import { abaplint } from "./abaplint.ts";
import type { Source } from "./source.ts";

export interface Statement {
  node: Nodes.StatementNode;
  /** Its keywords in upper case, with `_` for each name or literal: `OPEN DATASET _ FOR INPUT`. */
  shape: string;
  /** One for each word of `shape`. */
  tokens: Token[];
}

/** Without a release, the newest Standard ABAP, which reads every statement. */
export function parseAbap(source: Source, rules: IConfig["rules"] = {}, release?: string): IRegistry {
  // Customer objects and a class's local includes are not at hand; only a whole report must declare its lcl_ and ty_.
  const errorNamespace = source.kind === "report" && source.scope === "whole" ? "^(LCL_|LIF_|TY_)" : "^$";
  const version = release ?? { release: "Newest", language: "Normal" };
  const config = { global: { files: "/**" }, syntax: { version, errorNamespace }, rules };
  const registry = new abaplint.Registry(new abaplint.Config(JSON.stringify(config)));
  return registry.addFile(new abaplint.MemoryFile(source.filename, source.text)).parse();
}

export function statementsOf(registry: IRegistry): Statement[] {
  const object = registry.getFirstObject();
  const nodes = object instanceof abaplint.ABAPObject ? object.getABAPFiles().flatMap((it) => it.getStatements()) : [];
  return nodes
    .filter((node) => ![abaplint.Comment, abaplint.Empty, abaplint.MacroContent].some((it) => node.get() instanceof it))
    .map(withShape);
}

function withShape(node: Nodes.StatementNode): Statement {
  const words: string[] = [];
  const tokens: Token[] = [];
  let joinsNext = false;
  const visit = (child: Nodes.ExpressionNode | Nodes.TokenNode): void => {
    if (!(child instanceof abaplint.Nodes.TokenNode)) return child.getChildren().forEach(visit);
    const token = child.get();
    const word = child instanceof abaplint.Nodes.TokenNodeRegex ? "_" : token.getStr().toUpperCase();
    // The lexer splits SELECT-OPTIONS and mara-matnr at the dash.
    const isDash = token instanceof abaplint.Tokens.Dash && words.length > 0;
    if (isDash || joinsNext) words[words.length - 1] += word;
    else tokens[words.push(word) - 1] = token;
    joinsNext = isDash;
  };
  node.getChildren().forEach(visit);
  if (/^[.,]$/.test(words.at(-1) ?? "")) words.pop();
  return { node, shape: words.join(" "), tokens };
}

/** Of the statement itself: in a chain, the keyword stands on an earlier line. */
export function rowOf({ node }: Statement): number {
  const colon = node.getColon()?.getStart();
  const own = colon && node.getTokens().find((token) => token.getStart().isAfter(colon));
  return (own ?? node.getFirstToken()).getRow();
}

/** The tree of a CDS source, or the token at which the parser gave up. */
export function parseCds(source: Source): { tree: Nodes.ExpressionNode } | { stuckAt?: Token } {
  const parse = (): Nodes.ExpressionNode | undefined =>
    new abaplint.CDSParser().parse(new abaplint.MemoryFile(source.filename, source.text));
  const tree = parse();
  if (tree) return { tree };
  // The parser reports no position, so a second run notes the furthest token that it compares with a keyword.
  const prototype = abaplint.Token.prototype;
  const { getUpperStr } = prototype;
  let stuckAt: Token | undefined;
  prototype.getUpperStr = function (this: Token): string {
    // oxlint-disable-next-line typescript/no-this-alias
    if (!stuckAt || this.getStart().isAfter(stuckAt.getStart())) stuckAt = this;
    return getUpperStr.call(this);
  };
  try {
    parse();
  } finally {
    prototype.getUpperStr = getUpperStr;
  }
  return { stuckAt };
}
