import type { Page, Section } from "../../../../../shared/src/page.ts";
import { annotationOf, LEADING_KEYWORDS, openingOf, STATEMENT, syntaxOf, type Topic } from "./titles.ts";

const DEFINING_ROLES = new Set(["reference", "obsolete", "guide"]);
const CALL = /(?<![\w>~-])(\w{2,30})\( /g;
const PLACEHOLDER = /func$|^(meth|type|dtype|val|arg|text)$/;
const SYSTEM_FIELD_ROW = /(?:^| )(sy-[a-z\d]+)(?= (?:[a-z] [\d-]+ |\.\.\. sy-))|\.\.\. (sy-[a-z\d]+) [a-z] /gm;
const RUNTIME_ERROR = /Runtime error: ?([A-Z][A-Z\d_]{3,})/g;

export function setNames(topic: Topic): void {
  const { page } = topic;
  for (const section of page.sections) section.names = [...new Set(namesListedIn(section))];
  if (!DEFINING_ROLES.has(page.role)) return;
  const annotation = annotationOf(page);
  const titled = page.title.match(/\b(CL|IF|CX)_[A-Z\d_]+|^%\w+$|^tt:[\w-]+/g) ?? [];
  const names = annotation ? [annotation] : [...keywordsOf(topic), ...functionsOf(page), ...titled];
  page.sections[0]!.names = [...new Set([...names, ...page.sections[0]!.names])];
}

function keywordsIn(text: string): string | undefined {
  return LEADING_KEYWORDS.exec(text.replace(/ \[\w+\]/g, ""))?.[1];
}

/** The statement, operator or addition that the title names and the syntax diagram confirms. */
function keywordsOf({ page, ancestors }: Topic): string[] {
  const syntax = syntaxOf(page);
  if (!syntax && (page.role !== "reference" || !page.path.startsWith("ABAP"))) return [];
  const words = new Set(syntax.match(/[A-Z][\w-]*/g));
  const [first = "", ...others] = page.title.split(/, | - |\|/).filter((part) => !/^(ABAP|CDS|RAP|DDIC)\b/.test(part));
  const isShown = (name: string | undefined): name is string =>
    name !== undefined && (!syntax || name.split(" ").every((word) => words.has(word)));
  const statement = keywordsIn(first);
  const additions = others.map(keywordsIn).filter(isShown);
  if (syntax.startsWith("...") && additions.length > 0 && STATEMENT.test(first)) {
    // On its own, one word such as `FOR` belongs to many statements.
    return additions.flatMap((name) => [`${statement} ${name}`, ...(name.includes(" ") ? [name] : [])]);
  }
  const opening = openingOf(page);
  const parent = ancestors.at(-1)?.page;
  const isInherited = (name: string): boolean => parent !== undefined && keywordsIn(parent.title) === name && !opening;
  return [statement, ...additions, opening].filter(isShown).filter((name) => !isInherited(name));
}

/** Functions that the page shows being called, and that its diagram, title or the links to it name. */
function functionsOf(page: Page): string[] {
  if (!/FUNC|^ABENUTCLONG_/.test(page.path)) return [];
  const callsIn = (text: string): string[] => Array.from(text.matchAll(CALL), (match) => match[1]!);
  const text = page.sections.map((section) => section.text).join("\n");
  const tables = page.sections.find(({ heading }) => heading === "Tables")?.text ?? "";
  const shown = new Set([...callsIn(text), ...tables.split(/\s/)]);
  const linked = page.sections[0]!.inbound.map((link) => link.text).filter((name) =>
    /^[a-z][a-z\d_]+$|^[A-Z][A-Z\d_]+$/.test(name),
  );
  const titled = page.title.includes(" - ")
    ? page.title
        .split(" - ")[0]!
        .split(", ")
        .filter((name) => /^[a-z_]+$/.test(name))
    : [];
  const named = [
    ...callsIn(syntaxOf(page)),
    ...linked.filter((name) => shown.has(name)),
    ...(page.title.endsWith("Functions") ? titled : []),
  ];
  return named.filter((name) => !PLACEHOLDER.test(name));
}

function namesListedIn({ heading, text }: Section): string[] {
  return Array.from(
    text.matchAll(heading === "Tables" ? SYSTEM_FIELD_ROW : RUNTIME_ERROR),
    (match) => match[1] ?? match[2]!,
  );
}
