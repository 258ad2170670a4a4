import { z } from "zod";
import { UserError } from "../../../../shared/src/errors.ts";
import { defineTool } from "../../tools/tool.ts";
import { matchRelease } from "../abap-release.ts";
import { fitting, shortened } from "../reply-size.ts";
import { analyser, codeInput } from "./analyser.ts";
import type { Finding, Severity } from "./jobs.ts";

const RELEASES = "v700 v702 v740sp02 v740sp05 v740sp08 v750 v751 v752 v753 v754 v755 v756 v757 v758 v816".split(" ");
const SEVERITIES: Severity[] = ["error", "warning", "info"];

export const lintTool = defineTool({
  name: "abap_lint",
  title: "Lint ABAP",
  description:
    "Check ABAP (class, interface, report or bare statements) or CDS for syntax errors, likely faults and Clean ABAP style.",
  input: z.object({
    code: codeInput,
    filename: z.string().max(300).optional(),
    version: z.string().max(40).trim().default("Cloud").describe('Cloud, Standard or a release: "7.50", "2022"'),
  }),
  live: false,
  async run({ code, filename, version: given }, { context, signal }) {
    const version = abaplintVersion(given || "Cloud");
    const result = await context.use(analyser).run("lint", { code, filename, version }, signal);
    const { success, checkedAs, notChecked } = result;
    const all = result.findings.map((finding) => ({ ...finding, message: shortened(finding.message, 300) }));
    const [errors, warnings, infos] = SEVERITIES.map((it) =>
      all.filter(({ severity }) => severity === it).sort(byPosition),
    );
    const findings = fitting([...errors!, ...warnings!, ...infos!], 24_000).sort(byPosition);
    return {
      success,
      error: success ? undefined : notChecked[0],
      errorCount: errors!.length,
      warningCount: warnings!.length,
      infoCount: infos!.length,
      findings,
      omittedFindings: all.length - findings.length || undefined,
      checkedAs,
      version,
      notChecked,
    };
  },
  render: ({ success, findings, errorCount, warningCount, infoCount, notChecked }) =>
    [
      ...findings.map((it) => `${it.line}:${it.column} ${it.severity} ${it.message} [${it.ruleKey}]`),
      ...(success ? [`Errors: ${errorCount}, warnings: ${warningCount}, hints: ${infoCount}`] : []),
      ...notChecked.map((note) => `Not checked: ${note}`),
    ].join("\n"),
});

function abaplintVersion(given: string): string {
  const version = ["Cloud", "Standard"].find((it) => it.toLowerCase() === given.toLowerCase());
  // 7.03 and 7.31 have the language of 7.02.
  const release = version ?? matchRelease(given.replace(/7\.?(?:03|31)/, "702"), RELEASES);
  if (release) return release;
  throw new UserError(`version must be Cloud, Standard, an S/4HANA year or one of ${RELEASES.join(", ")}.`);
}

function byPosition(a: Finding, b: Finding): number {
  return a.line - b.line || a.column - b.column;
}
