import type { Page } from "../../../../../shared/src/page.ts";
import type { Document } from "../dialect.ts";
import type { Link } from "../markdown/blocks.ts";

/** A keyword page with the pages of its breadcrumb, outermost first. */
export interface Topic extends Document {
  ancestors: Topic[];
}

const MAX_DERIVED_TITLE = 80;
const SAYS_NOTHING = /^((short )?reference|more about it|(executable )?examples?|here|obsolete)$/i;

export function syntaxOf({ sections }: Page): string {
  return sections.find(({ heading }) => heading === "Syntax")?.text ?? "";
}

export function annotationOf({ path, sections }: Page): string | undefined {
  if (!path.endsWith("_ANNO")) return undefined;
  const table = sections.find(({ heading }) => heading === "Tables");
  return /^Syntax (\S.*)$/m.exec(table?.text ?? "")?.[1]?.replace(/\[ ?\]/g, "");
}

/** The pages have no titles of their own, so each is named as other pages name it. */
export function setTitles(topics: Topic[]): void {
  const entries = new Map<string, { from: Topic; link: Link }[]>();
  for (const from of topics) {
    for (const link of from.links) {
      if (!link.isAlone || link.anchor || SAYS_NOTHING.test(link.text)) continue;
      if (!entries.get(link.file)?.push({ from, link })) entries.set(link.file, [{ from, link }]);
    }
  }
  for (const topic of topics.toSorted((a, b) => a.ancestors.length - b.ancestors.length)) {
    const listed = entries.get(topic.file) ?? [];
    const entry = topic.ancestors.map((ancestor) => listed.find(({ from }) => from === ancestor)).findLast(Boolean);
    topic.page.title = titleOf(topic, entry?.link);
  }
}

function titleOf(topic: Topic, entry: Link | undefined): string {
  const { page } = topic;
  const annotation = annotationOf(page);
  if (annotation) return `@${annotation}`;
  if (page.path.endsWith("_GLOSRY")) return termOf(page) ?? fromText(page);
  const title = entry?.text ?? commonestText(page) ?? fromText(page);
  if (page.path.endsWith("_SHORTREF") && syntaxOf(page)) return `${title}, Short Reference`;
  const context = entry?.isCode && isPartOfStatement(page, title) ? statementAbove(topic) : undefined;
  return context && !title.startsWith(context) ? `${context}, ${title}` : title;
}

/** An addition's diagram starts with dots; a placeholder is in lower case. */
function isPartOfStatement(page: Page, title: string): boolean {
  return syntaxOf(page).startsWith("...") || /^[a-z]/.test(title);
}

function statementAbove({ ancestors }: Topic): string | undefined {
  const first = ancestors.at(-1)?.page.title.split(", ")[0];
  return first && /^[A-Z][A-Z-]+\b(?! SQL| CDS)/.test(first) && !/[A-Z][a-z]/.test(first) ? first : undefined;
}

function commonestText({ sections }: Page): string | undefined {
  return sections[0]!.inbound.find(({ text }) => !SAYS_NOTHING.test(text))?.text;
}

/** Links shorten and inflect a term, so the text that has most of the file's name wins, and then the commonest. */
function termOf({ path, sections }: Page): string | undefined {
  const parts = path
    .replace(/^ABEN|_GLOSRY$/g, "")
    .toLowerCase()
    .split(/[_-]/);
  const texts = sections[0]!.inbound.map(({ text }) => text);
  const fit = (text: string): number => parts.filter((part) => text.toLowerCase().includes(part)).length;
  const best = texts.reduce<string | undefined>(
    (kept, text) => (kept && fit(kept) >= fit(text) ? kept : text),
    undefined,
  );
  const singulars = best ? [best.replace(/ies$/, "y"), best.replace(/es$/, ""), best.replace(/s$/, "")] : [];
  return singulars.find((form) => form !== best && texts.includes(form)) ?? best;
}

function fromText(page: Page): string {
  const text = page.sections.find((section) => section.text)?.text ?? page.path;
  const start = /^.*?(?=\. |\.?$)/m.exec(text.slice(0, 400))![0];
  return (
    (start.length > MAX_DERIVED_TITLE ? start.slice(0, start.lastIndexOf(" ", MAX_DERIVED_TITLE)) : start) || page.path
  );
}
