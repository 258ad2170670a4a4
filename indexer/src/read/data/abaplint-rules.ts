import { basename } from "node:path";
import type { ClassDeclaration, Expression, SourceFile } from "typescript";
import type { Page } from "../../../../shared/src/page.ts";
import type { Reader } from "../reader.ts";
import { codeBlock, generatedSection } from "./section.ts";
import { commentOf, parseScript, ts } from "./typescript.ts";

/** One page for each rule. The compiled rules are parsed, never run: they were downloaded. */
export const readAbaplintRules: Reader = ({ files, parseEach }) => {
  const scripts = files.filter((file) => file.endsWith(".js"));
  return { pages: parseEach(scripts, (text, file) => pagesOf(parseScript(file, text))).flat(), records: [] };
};

function pagesOf(script: SourceFile): Page[] {
  const classes = script.statements.filter(ts.isClassDeclaration);
  const options = classes.filter(({ name }) => name?.text.endsWith("Conf")).flatMap((it) => optionsOf(it, script));
  return classes.flatMap((declaration) => {
    const rule = metadataOf(declaration);
    if (!rule.key || !rule.title) return [];
    // A key that is an imported constant is also the name of its file.
    if (!/^[a-z0-9_]+$/.test(rule.key)) rule.key = basename(script.fileName, ".js");
    const url = `https://rules.abaplint.org/${rule.key}/`;
    const language = rule.key.startsWith("cds_") ? "cds" : "abap";
    const lead = generatedSection(
      { slug: "", heading: "", level: 0, url },
      [
        rule.shortDescription,
        rule.extendedInformation,
        rule.badExample && `Bad:\n\n${codeBlock(language, rule.badExample)}`,
        rule.goodExample && `Good:\n\n${codeBlock(language, rule.goodExample)}`,
        options.length > 0 && `Options:\n\n${options.join("\n")}`,
        rule.pragma && `Pragma: \`${rule.pragma}\``,
        rule.pseudoComment && `Pseudo comment: \`"#${rule.pseudoComment}\``,
        rule.tags && `Tags: ${rule.tags}`,
      ],
      // A key that is an ordinary word would claim every query for that word.
      rule.key.includes("_") ? [rule.key] : [],
    );
    const title = `${rule.title} (abaplint rule ${rule.key})`;
    return [{ path: rule.key, aliases: [], otherUrls: [], title, trail: [], url, role: "rule", sections: [lead] }];
  });
}

function metadataOf({ members }: ClassDeclaration): Record<string, string | undefined> {
  const method = members
    .filter(ts.isMethodDeclaration)
    .find(({ name }) => ts.isIdentifier(name) && name.text === "getMetadata");
  const literal = method?.body?.statements.find(ts.isReturnStatement)?.expression;
  if (!literal || !ts.isObjectLiteralExpression(literal)) return {};
  return Object.fromEntries(
    literal.properties
      .filter(ts.isPropertyAssignment)
      .map(({ name, initializer }) => [ts.isIdentifier(name) ? name.text : "", textOf(initializer).trim()]),
  );
}

function textOf(value: Expression): string {
  if (ts.isStringLiteralLike(value)) return value.text;
  if (ts.isBinaryExpression(value)) return textOf(value.left) + textOf(value.right);
  if (ts.isArrayLiteralExpression(value)) return value.elements.map(textOf).join(", ");
  if (ts.isPropertyAccessExpression(value)) return value.name.text;
  if (!ts.isTemplateExpression(value)) return "";
  return value.head.text + value.templateSpans.map((span) => textOf(span.expression) + span.literal.text).join("");
}

/** The `this.option = default` statements of a configuration class. */
function optionsOf({ members }: ClassDeclaration, script: SourceFile): string[] {
  const statements = members.find(ts.isConstructorDeclaration)?.body?.statements ?? [];
  return [...statements].filter(ts.isExpressionStatement).flatMap((statement) => {
    const { expression } = statement;
    if (!ts.isBinaryExpression(expression) || !ts.isPropertyAccessExpression(expression.left)) return [];
    const fallback = expression.right.getText(script).replace(/\s+/g, " ");
    const help = commentOf(statement, script).replace(/^@.*/gm, "").replace(/\s+/g, " ").trim();
    return [`- \`${expression.left.name.text}\` (default \`${fallback}\`)${help && `: ${help}`}`];
  });
}
