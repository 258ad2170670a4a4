import type { Nodes, Token } from "@abaplint/core";
import { abaplint } from "./abaplint.ts";
import type { Usage, UsageKind } from "./jobs.ts";
import type { LocalNames } from "./local-names.ts";
import type { Statement } from "./parse.ts";

type Node = Nodes.ExpressionNode;

export interface StatementUsages {
  /** With rows of the parsed text as their lines. */
  usages: Usage[];
  /** Whether it names an object only at run time. */
  isDynamic: boolean;
}

const { Expressions: E } = abaplint;
export const BUILT_IN = new Set(
  `B C D F I N P S T X STRING XSTRING INT8 DECFLOAT DECFLOAT16 DECFLOAT34 UTCLONG ANY DATA OBJECT SIMPLE CLIKE CSEQUENCE
   XSEQUENCE NUMERIC TABLE CURSOR SY SYST SPACE ME SUPER SCREEN`.split(/\s+/),
);
const WRITES = /^(?:INSERT|UPDATE|MODIFY|DELETE|MERGE) /;
const MAY_BE_ITAB = /^(?:INSERT|MODIFY|DELETE) _/;
// Elsewhere a name in brackets is only that of a component or a key.
const DYNAMIC_OBJECT = /^(?:CALL|CREATE|SUBMIT|PERFORM|ASSIGN|GET BADI|SELECT|WITH|OPEN CURSOR|UPDATE) /;
const BEFORE_LITERAL: [RegExp, UsageKind][] = [
  [/^CALL FUNCTION /, "function"],
  [/^(?:CALL|LEAVE TO) TRANSACTION /, "transaction"],
  [/^AUTHORITY-CHECK OBJECT /, "authorization object"],
];
const BEFORE_NAME: [RegExp, UsageKind][] = [
  [/^(?:TABLES|NODES) (?=_)/, "table"],
  [/^CALL TRANSFORMATION (?=_)/, "transformation"],
  [/ (?:ENTITIES(?: OF)?|BEHAVIOR OF|RESPONSES? OF|LOCKS OF|PERMISSIONS OF) (?=_)/, "behaviour"],
  [/^(?:READ|MODIFY) ENTITY (?:IN LOCAL MODE )?(?=_)/, "behaviour"],
  [/ (?:TO|FROM) (?:DATABASE|SHARED MEMORY|SHARED BUFFER) (?=_)/, "table"],
];
const DERIVED_TYPE = / TYPE (?:TABLE|STRUCTURE|RESPONSE|REQUEST) FOR (?:[A-Z]+ )+(?=_)/;

/** The names in a statement that can only stand for repository objects. */
export function usagesIn({ node, shape, tokens }: Statement, locals: LocalNames): StatementUsages {
  const usages: Usage[] = [];
  let isDynamic = false;
  const use = (token: Token, kind: UsageKind, more?: Partial<Usage>): void => {
    const name = nameOf(token);
    const isKnown = locals.has("class", name) || locals.has("type", name) || BUILT_IN.has(name);
    if (!name || (isKnown && (kind === "class" || kind === "type"))) return;
    usages.push({ name, kind, line: token.getRow(), ...more });
  };
  const isData = (token: Token): boolean => locals.has("data", nameOf(token));
  const tokenAfter = (pattern: RegExp): Token | undefined => {
    const match = pattern.exec(shape);
    return match ? tokens[shape.slice(0, match.index + match[0].length).split(" ").length - 1] : undefined;
  };

  const entity = tokenAfter(DERIVED_TYPE);
  let tables = 0;
  const visit = (child: Node): void => {
    const expression = child.get();
    const first = child.getFirstToken();
    if (expression instanceof E.DatabaseTable) {
      const writes = tables++ === 0 && WRITES.test(shape);
      if (first.getStr() === "(") isDynamic = true;
      // MODIFY itab FROM row reads the same as its SQL namesake.
      else if (!MAY_BE_ITAB.test(shape) || !writes || !isData(first)) use(first, "table", { writes });
    } else if (expression instanceof E.TypeName && first !== entity) {
      const [, arrow] = child.getAllTokens();
      if (arrow?.getStr() === "=>" || first.getStr().includes("~")) use(first, "class");
      else if (arrow?.getStr() !== "->" && !(shape.startsWith("INCLUDE STRUCTURE ") && isData(first)))
        use(first, "type");
    } else if ([E.ClassName, E.SuperClassName, E.InterfaceName].some((it) => expression instanceof it)) {
      if (child.getFirstChild() instanceof abaplint.Nodes.TokenNode) use(first, "class");
    } else if (expression instanceof E.MethodName || expression instanceof E.AttributeName) {
      if (first.getStr().includes("~")) use(first, "class");
    } else if (expression instanceof E.IncludeName) use(first, "program");
    else if (expression instanceof E.MessageClass) use(first, "message class");
    else if (expression instanceof E.Dynamic && DYNAMIC_OBJECT.test(shape)) isDynamic = true;
    for (const inner of child.getChildren()) if (inner instanceof abaplint.Nodes.ExpressionNode) visit(inner);
  };
  for (const child of node.getChildren()) if (child instanceof abaplint.Nodes.ExpressionNode) visit(child);

  // The short form, with the work area of a TABLES statement.
  if (tables === 0 && /^(?:INSERT|MODIFY|DELETE) _$/.test(shape) && !isData(tokens[1]!)) {
    use(tokens[1]!, "table", { writes: true });
  }
  for (const [pattern, kind] of BEFORE_LITERAL) {
    const operand = tokenAfter(pattern);
    if (operand && /^['`]/.test(operand.getStr())) use(operand, kind);
    else if (operand) isDynamic = true;
  }
  for (const [pattern, kind] of BEFORE_NAME) {
    const operand = tokenAfter(pattern);
    if (operand && !(kind === "transformation" && nameOf(operand) === "ID")) use(operand, kind);
  }
  const messageClass = tokenAfter(/(?:^| )MESSAGE ID (?=_)/);
  if (messageClass?.getStr().startsWith("'")) use(messageClass, "message class");
  if (entity) use(entity, "behaviour", { onlyIfListed: true });
  // LIKE and FOR take a variable, or in old code a dictionary structure.
  if (
    /^(?:DATA|CLASS-DATA|TYPES|STATICS|CONSTANTS|FIELD-SYMBOLS|PARAMETERS?|SELECT-OPTIONS|RANGES|FORM) /.test(shape)
  ) {
    shape.split(" ").forEach((word, at, words) => {
      if (!word.startsWith("_") || !/^(?:LIKE|FOR|STRUCTURE)$/.test(words[at - 1]!) || isData(tokens[at]!)) return;
      if (words[at + 1] !== "=>")
        use(tokens[at]!, "type", { onlyIfListed: word === "_" && words[at - 1] !== "STRUCTURE" });
    });
  }
  return { usages, isDynamic };
}

/** Without quotes, escape marks, an interface's component or an association's path. */
function nameOf(token: Token): string {
  return /^['`!*]?([\w/%$]*)/.exec(token.getStr())![1]!.toUpperCase();
}
