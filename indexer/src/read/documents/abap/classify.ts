import type { PageRole, Section } from "../../../../../shared/src/page.ts";
import { annotationOf, syntaxOf, type Topic } from "./titles.ts";

const BY_NAME: [RegExp, PageRole][] = [
  [/_GLOSRY$/, "glossary"],
  [/_SHORTREF$/, "short-reference"],
  [/_ABEXAS?$/, "example"],
  [/^ABENNEWS/, "news"],
  [/_GUIDL$/, "rule"],
  [/_OBS(OLETE?)?$/, "obsolete"],
];
/** Pages that repeat or list the others. */
export const DIRECTORY: RegExp = /_GLOSSARY$|^ABENABAP_(INDEX|SUBJECTS|EXAMPLES|SHORTREF)$/;
const KEYWORDS = /^[A-Z][A-Z\d-]+(?: [A-Z][A-Z\d-]*(?![a-z]))*(?![\w-])/;
const FUNCTION_CALL = /^(?:\.\.\. ?)?[\s{|]*([a-z][a-z\d_]+(?:\|[a-z][a-z\d_]+)*|[A-Z][A-Z\d_]+)\( /gm;

export function roleOfTopic({ page, ancestors }: Topic, isLinkList: boolean): PageRole {
  if (isLinkList || DIRECTORY.test(page.path)) return "overview";
  const named = BY_NAME.find(([pattern]) => pattern.test(page.path))?.[1];
  if (named) return named;
  if (ancestors.some((above) => above.page.path.endsWith("_OBSOLETE"))) return "obsolete";
  if (ancestors.some((above) => above.page.path.startsWith("ABENNEWS"))) return "news";
  return syntaxOf(page) || annotationOf(page) || page.path.startsWith("ABAP") ? "reference" : "guide";
}

export function setNames({ page }: Topic): void {
  for (const section of page.sections) section.names = [...new Set(namesListedIn(section))];
  if (page.role !== "reference" && page.role !== "obsolete" && page.role !== "guide") return;
  const annotation = annotationOf(page);
  const syntax = syntaxOf(page);
  const functions = Array.from(syntax.matchAll(FUNCTION_CALL), (match) => match[1]!.split("|")).flat();
  const classes = page.title.match(/\b(CL|IF|CX)_[A-Z\d_]+/g) ?? [];
  const names = annotation ? [annotation] : [...keywordsOf(page.title, syntax, page.path), ...functions, ...classes];
  page.sections[0]!.names = [...new Set(names)];
}

/** The statement or addition that a title ends in, such as `FOR ALL ENTRIES` in "SELECT, FOR ALL ENTRIES". */
function keywordsOf(title: string, syntax: string, path: string): string[] {
  const [statement = "", ...additions] = title
    .split(/, | - /)
    .filter((part) => !/^(ABAP|CDS|RAP|DDIC)( [A-Z]{3})?$/.test(part));
  const isWhole = additions.length === 0 || (syntax !== "" && !syntax.startsWith("..."));
  const parts = isWhole ? [statement, ...additions] : additions;
  const keywords = parts.flatMap((part) => part.split("|")).flatMap((part) => KEYWORDS.exec(part)?.[0] ?? []);
  const words = new Set(syntax.toUpperCase().match(/[A-Z][\w-]*/g));
  return keywords.filter((name) =>
    syntax ? name.split(" ").every((word) => words.has(word)) : path.startsWith("ABAP"),
  );
}

function namesListedIn({ heading, text }: Section): string[] {
  const pattern =
    heading === "Tables" ? /(?:^| )(sy-[a-z\d]+) [a-z] [\d-]+ /gm : /Runtime error: ?([A-Z][A-Z\d_]{3,})/g;
  return Array.from(text.matchAll(pattern), (match) => match[1]!);
}
