import type { Page } from "../../../../../shared/src/page.ts";
import type { Document } from "../dialect.ts";
import type { Link } from "../markdown/blocks.ts";

/** A keyword page with the pages of its breadcrumb, outermost first. */
export interface Topic extends Document {
  ancestors: Topic[];
}

const MAX_DERIVED_TITLE = 80;
export const LEADING_KEYWORDS = /^(?:\.\.\. )?([A-Z][A-Z-]+(?: [A-Z][A-Z-]+)*)(?![\w-])/;
/** Keywords and placeholders, but not the name of a language or framework. */
export const STATEMENT =
  /^(?!(?:AB(?:AP|EN)\w*|CDS|DDL|DCL|BDL|ABP|RAP|DDIC|SQL|AMDP|AMC|APC|ADBC|EML|ST|XSLT|XML|JSON|RFC|ICF|SAP)\b)[A-Z][A-Z-]+(?: [A-Z][A-Z-]+)*(?: (?!statement|clause)[a-z_]+)?$/;
const SAYS_NOTHING = /^((short )?reference|more about it|(executable )?examples?|here|obsolete)$/i;

export function syntaxOf({ sections }: Page): string {
  return sections.find(({ heading }) => heading === "Syntax")?.text ?? "";
}

/** The keywords that a whole statement starts with, past its annotations and optional words. */
export function openingOf(page: Page): string | undefined {
  const syntax = syntaxOf(page)
    .slice(0, 1000)
    .replace(/^(?:\[@\w+\]\s+(?:\.\.\.\s+)?)+/, "");
  const required = syntax.replace(/^\[DEFINE\]((?: \[[A-Z]+\])*)/, "DEFINE");
  return required.startsWith("...") ? undefined : LEADING_KEYWORDS.exec(required)?.[1];
}

export function annotationOf({ path, sections }: Page): string | undefined {
  if (!path.endsWith("_ANNO")) return undefined;
  const table = sections.find(({ heading }) => heading === "Tables");
  return /^Syntax (\S.*)$/m.exec(table?.text ?? "")?.[1]?.replace(/\[ ?\]/g, "");
}

interface Mention {
  from: Topic;
  link: Link;
}

/** The pages have no titles of their own, so each is named as other pages name it. */
export function setTitles(topics: Topic[]): void {
  const mentions = new Map<string, Mention[]>(topics.map(({ file }) => [file, []]));
  for (const from of topics) {
    for (const link of from.links) {
      if (!link.anchor && !SAYS_NOTHING.test(link.text)) mentions.get(link.file)?.push({ from, link });
    }
  }
  const statements = new Map<string, string>();
  const paths = new Set(topics.map(({ page }) => page.path));
  // Short references come first, as they name the statement that an addition belongs to.
  const rank = ({ page, ancestors }: Topic): number => (page.path.endsWith("_SHORTREF") ? -1 : ancestors.length);
  for (const topic of topics.toSorted((a, b) => rank(a) - rank(b))) {
    const { page, file, links } = topic;
    const title = ownTitle(topic, mentions.get(file)!).replace(/^ABAP Statement, |, ABAP$/g, "");
    if (rank(topic) < 0) {
      statements.set(file, title);
      page.title = syntaxOf(page) ? `${title}, Short Reference` : title;
      continue;
    }
    const shortReference = links.find(({ text }) => text === "Short Reference");
    const keyword = partsOf(topic.ancestors.at(-1)?.page.path ?? "")[0]?.toUpperCase();
    const isAddition = syntaxOf(page).startsWith("...") && paths.has(`ABAP${keyword}`);
    page.title = withStatement(
      topic,
      title,
      statements.get(shortReference?.file ?? "") ?? (isAddition ? keyword : undefined),
    );
  }
}

function ownTitle(topic: Topic, mentions: Mention[]): string {
  const { page, ancestors } = topic;
  const annotation = annotationOf(page);
  if (annotation) return `@${annotation}`;
  const listed = mentions.filter(({ link }) => link.isAlone);
  const entry = ancestors.map((ancestor) => listed.find(({ from }) => from === ancestor)).findLast(Boolean);
  if (entry && !page.path.endsWith("_GLOSRY")) return entry.link.text;
  const parent = ancestors.at(-1);
  const keywords = page.path.startsWith("ABAP") ? LEADING_KEYWORDS.exec(syntaxOf(page))?.[1] : undefined;
  const isNamedByKeywords = keywords && partsOf(page.path).some((part) => keywords.toLowerCase().includes(part));
  if (isNamedByKeywords && !parent?.page.title.startsWith(keywords)) return keywords;
  const nameParts = partsOf(page.path).filter(
    (part) => !parent || page.path.endsWith("_GLOSRY") || !partsOf(parent.page.path).includes(part),
  );
  // The index calls a page by its kind, such as "ABAP Statement".
  const texts = mentions.filter(({ from }) => from.page.path !== "ABENABAP_INDEX").map(({ link }) => link.text);
  const { text, fit } = bestText(texts, nameParts);
  if (fit > 0 || !page.path.startsWith("ABAP") || !parent) return text ?? fromText(page);
  return nameParts.join(" ") || (text ?? fromText(page));
}

function partsOf(path: string): string[] {
  return path
    .replace(/^AB(EN|AP)|_(GLOSRY|SHORTREF|ABEXA|GUIDL)$/g, "")
    .toLowerCase()
    .split(/[_-]/)
    .filter(Boolean);
}

/** Links shorten and inflect a name, so the text that has most of the file's name wins, and then the commonest. */
function bestText(texts: string[], nameParts: string[]): { text?: string; fit: number } {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  const [best] = [...counts]
    .map(([text, count]) => ({
      text,
      count,
      fit: nameParts.filter((part) => text.toLowerCase().includes(part)).length,
    }))
    .sort((a, b) => b.fit - a.fit || b.count - a.count);
  if (!best) return { fit: 0 };
  const singulars = [best.text.replace(/ies$/, "y"), best.text.replace(/es$/, ""), best.text.replace(/s$/, "")];
  return { text: singulars.find((form) => form !== best.text && counts.has(form)) ?? best.text, fit: best.fit };
}

/** Puts the statement before the title of one of its parts, as in "SELECT, FOR ALL ENTRIES". */
function withStatement({ page, ancestors }: Topic, title: string, hint: string = ""): string {
  // Statements that share a keyword are told apart by their operand: `DELETE itab`, `DELETE dbtab`.
  const operand = /^ABAP([A-Z]+)_(ITAB|DBTAB)$/.exec(page.path);
  if (operand?.[1] === title) return `${title} ${operand[2]!.toLowerCase()}`;
  const isWhole = /^[A-Z]{2}/.test(title) && syntaxOf(page).startsWith(title.split(/[ ,]/)[0]!);
  if (isWhole || /_(GLOSRY|ABEXA|ANNO)$/.test(page.path) || title.includes(" - ")) return title;
  const above = ancestors.at(-1)?.page.title.split(/, | - /)[0];
  const statement = [above, hint.split(" - ")[0], openingOf(page)].find((name) => name && STATEMENT.test(name));
  if (!statement) return title;
  // The subject directory puts the statement last.
  const parts = title.split(", ");
  const index = parts.findIndex((part) => part.split(" ").includes(statement.split(" ")[0]!));
  return [index < 0 ? statement : parts.splice(index, 1)[0], ...parts].join(", ");
}

function fromText(page: Page): string {
  const text = page.sections.find(({ heading, text }) => text && heading !== "Syntax")?.text ?? page.path;
  const start = /^.*?(?=\. |\.?$)/m.exec(text.slice(0, 400))![0];
  return (
    (start.length > MAX_DERIVED_TITLE ? start.slice(0, start.lastIndexOf(" ", MAX_DERIVED_TITLE)) : start) || page.path
  );
}
