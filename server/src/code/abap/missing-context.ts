import type { Finding } from "./jobs.ts";
import { LocalNames } from "./local-names.ts";
import type { Statement } from "./parse.ts";
import { sentLine, type Source } from "./source.ts";

const SEMANTIC_RULES = ["check_syntax", "unknown_types", "implement_methods"];
const UNDECLARED = /not found|not resolve|unknown (?:class|type)|could not find/i;
const SQL_RULES = ["sql_escape_host_variables", "db_operation_in_loop", "check_subrc"];
const TYPE_POOL_CONSTANT = /^"(?:abap|icon|sym|line|col|cntl|cntb|cndp|slis|vrm|sdydo|swbm|trwbo|seo\w?)_/i;
const MISSING_PARENT = /^(?:Super class|Implemented interface) "([^"]+)" not found|^Method definition "([^"~]+)~/;

/**
 * abaplint expects a whole repository, and takes whatever it cannot see for an error. This keeps those errors that the
 * code alone proves, and names the superclasses and interfaces that were not sent.
 */
export function allowForMissingContext(
  findings: Finding[],
  source: Source,
  statements: Statement[],
): { findings: Finding[]; parents: string[] } {
  const locals = new LocalNames(statements);
  const parents = new Set<string>();
  const inForeignMethod = linesOfForeignMethods(source, statements, locals);
  const itabChanges = linesThatMayChangeItabs(source, statements, locals);
  const kept = findings.flatMap((finding): Finding[] => {
    const { ruleKey, message, line } = finding;
    if (SQL_RULES.includes(ruleKey) && itabChanges.has(line)) return [];
    if (!SEMANTIC_RULES.includes(ruleKey) || !UNDECLARED.test(message)) return [finding];
    const parent = MISSING_PARENT.exec(message)?.slice(1).find(Boolean)?.toUpperCase();
    if (parent && !locals.has("class", parent)) {
      parents.add(parent);
      return [];
    }
    const isUncertain =
      source.scope === "open" ||
      inForeignMethod.has(line) ||
      TYPE_POOL_CONSTANT.test(message) ||
      (!parent && message.includes("~"));
    if (!isUncertain) return [finding];
    return [{ ...finding, severity: "info", message: `${message} (fine if it is declared outside this code)` }];
  });
  return { findings: kept, parents: [...parents] };
}

/** The parameters of these methods are declared in an interface that was not sent. */
function linesOfForeignMethods(source: Source, statements: Statement[], locals: LocalNames): Set<number> {
  const lines = new Set<number>();
  let start: number | undefined;
  for (const { node, shape, tokens } of statements) {
    const row = node.getFirstToken().getRow();
    if (shape.startsWith("METHOD _")) {
      const [owner, method] = tokens[1]!.getStr().toUpperCase().split("~");
      start = method && !locals.has("class", owner!) ? row : undefined;
    } else if (shape === "ENDMETHOD" && start !== undefined) {
      for (let at = start; at <= row; at++) lines.add(sentLine(source, at));
      start = undefined;
    }
  }
  return lines;
}

/** Only the declaration tells `MODIFY itab FROM row` from its SQL namesake, and abaplint assumes SQL. */
function linesThatMayChangeItabs(source: Source, statements: Statement[], locals: LocalNames): Set<number> {
  const lines = new Set<number>();
  for (const statement of statements) {
    const { shape, tokens } = statement;
    locals.declare(statement);
    if (!/^(?:MODIFY|DELETE) _ FROM (?!@|TABLE )/.test(shape)) continue;
    if (source.scope === "whole" && !locals.has("data", tokens[1]!.getStr().toUpperCase())) continue;
    for (const token of tokens) lines.add(sentLine(source, token.getRow()));
  }
  return lines;
}
