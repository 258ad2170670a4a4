import type { Issue } from "@abaplint/core";
import { abaplint } from "./abaplint.ts";
import { cdsInventory } from "./cds-inventory.ts";
import { forbiddenInCloud } from "./cloud-statements.ts";
import type { Finding, Jobs, LintResult, Severity } from "./jobs.ts";
import { rulesFor } from "./lint-rules.ts";
import { allowForMissingContext } from "./missing-context.ts";
import { parseAbap, parseCds, rowOf, statementsOf, type Statement } from "./parse.ts";
import { prepareSource, sentLine, type Source } from "./source.ts";

type Checked = Pick<LintResult, "findings" | "notChecked">;

export const lint: Jobs["lint"] = ({ code, filename, version }) => {
  const source = prepareSource(code, filename);
  const checkedAs = source.kind;
  if (source.language === "unsupported") {
    return {
      success: false,
      checkedAs,
      findings: [],
      notChecked: [`Everything: abaplint cannot parse a ${checkedAs}.`],
    };
  }
  return { success: true, checkedAs, ...(source.language === "cds" ? lintCds : lintAbap)(source, version) };
};

function lintAbap(source: Source, version: string): Checked {
  const isCloud = version === "Cloud";
  const rules = rulesFor(source, isCloud);
  const registry = parseAbap(source, rules, version.startsWith("v") ? version : undefined);
  const issues = registry.findIssues();
  const statements = statementsOf(registry);
  const raw = issues.map((issue) => findingOf(issue, source, rules[issue.getKey()]?.severity));
  const { findings, parents } = allowForMissingContext(raw, source, statements);
  for (const statement of isCloud ? statements : []) findings.push(...cloudFinding(statement, source));
  const isBroken = issues.some((issue) => ["parser_error", "structure"].includes(issue.getKey()));
  const notChecked = [
    "Global classes, function modules and dictionary objects are not at hand, so their use is taken as correct.",
    isCloud && "Whether the SAP objects used are released: call abap_check_clean_core.",
    source.scope === "fragment" &&
      `Names, types and unused variables: the declarations of this ${source.kind} are missing.`,
    source.scope === "open" && "Unused variables, and names that may be declared outside this code.",
    parents.length > 0 && `Names, types and unused variables where ${parents.slice(0, 10).join(", ")} would be needed.`,
    isBroken && "Most rules, in whole or part, until the syntax errors are fixed.",
  ];
  return { findings, notChecked: notChecked.filter((note) => note !== false) };
}

/** Some rules ignore the severity that they are given. */
function findingOf(issue: Issue, source: Source, severity: string = "error"): Finding {
  const [start, end] = [issue.getStart(), issue.getEnd()];
  return {
    line: sentLine(source, start.getRow()),
    column: start.getCol(),
    endLine: sentLine(source, end.getRow()),
    endColumn: end.getCol(),
    // abaplint blames the outer block for an inner one that is left open.
    message: issue.getMessage().replace(/^Expected END\w+$/, "$&, here or for a block inside this one"),
    severity: severity.toLowerCase() as Severity,
    ruleKey: issue.getKey(),
  };
}

function cloudFinding(statement: Statement, source: Source): Finding[] {
  const forbidden = !(statement.node.get() instanceof abaplint.Unknown) && forbiddenInCloud(statement.shape);
  if (!forbidden) return [];
  const { node } = statement;
  const first = node.getTokens().find((token) => token.getRow() === rowOf(statement))!;
  return [
    {
      line: sentLine(source, first.getRow()),
      column: first.getCol(),
      endLine: sentLine(source, node.getEnd().getRow()),
      endColumn: node.getEnd().getCol(),
      message: `${forbidden.statement} is not allowed in ABAP Cloud`,
      severity: "error",
      ruleKey: "cloud_statement",
    },
  ];
}

function lintCds(source: Source, version: string): Checked {
  const notChecked = ["Data sources, fields, annotations and the release: only the newest CDS grammar is checked."];
  const parsed = parseCds(source);
  const error = (line: number, column: number, length: number, ruleKey: string, message: string): Finding => ({
    line,
    column,
    endLine: line,
    endColumn: column + length,
    message,
    severity: "error",
    ruleKey,
  });
  if ("tree" in parsed) {
    const forbidden = version === "Cloud" ? cdsInventory(parsed.tree).forbidden : [];
    const findings = forbidden.map(({ line, statement }) =>
      error(line, 1, 0, "cds_legacy_view", `${statement} is not allowed in ABAP Cloud; use a view entity`),
    );
    return { findings, notChecked };
  }
  const { stuckAt } = parsed;
  const text = stuckAt?.getStr() ?? "";
  const message = `CDS syntax error${text && ` at or before "${text}"`}`;
  const finding = error(stuckAt?.getRow() ?? 1, stuckAt?.getCol() ?? 1, text.length, "cds_parser_error", message);
  return { findings: [finding], notChecked };
}
