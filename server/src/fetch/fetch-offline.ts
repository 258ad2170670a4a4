import type { DocsIndex } from "../store/docs-index.ts";
import { markdownOf, pagesOf, type StoredSection } from "../store/pages.ts";
import { documentPart, type FetchedDocument } from "./document.ts";
import { resolveId, type Target } from "./resolve-id.ts";
import { nearest } from "./suggest.ts";

const MAX_OUTLINE_CHARACTERS = 12_000;

/** A section with its subsections, a page, or a source's list of pages; nothing when the index lacks `id`. */
export function fetchOffline(index: DocsIndex, id: string, offset: number): FetchedDocument | undefined {
  const target = resolveId(index, id);
  return target ? read(index, target, offset) : listSource(index, id, offset);
}

/** `filter` keeps the pages whose title or id contains it. */
export function listSource(
  index: DocsIndex,
  id: string,
  offset: number,
  filter: string = "",
): FetchedDocument | undefined {
  const source = index.sources.find((it) => it.pages > 0 && it.id === id.toLowerCase().replace(/^\/|\/$/g, ""));
  if (!source) return undefined;
  const lines = pagesOf(index, source.id)
    .map((page) => `- ${page.id}: ${page.title}`)
    .filter((line) => line.toLowerCase().includes(filter.toLowerCase()));
  const markdown = [
    `# ${source.title}\n\n${lines.length} pages. \`search\` with \`sources\` finds one sooner.\n`,
    ...lines,
  ].join("\n");
  const url = source.origin.startsWith("http") ? source.origin : `sap-docs://${source.id}`;
  return documentPart(
    { id: `/${source.id}`, title: source.title, url, markdown, metadata: { source: source.id, date: source.date } },
    offset,
  );
}

function read(index: DocsIndex, { page, sections, section, unknownAnchor }: Target, offset: number): FetchedDocument {
  const shown = section ? withSubsections(sections, section) : sections;
  const title = section && section.heading !== page.title ? `${page.title} > ${section.heading}` : page.title;
  const blocks = shown.flatMap((it) => [
    it.level > 0 ? `${"#".repeat(it.level)} ${it.heading}` : "",
    markdownOf(index, it).trim(),
  ]);
  const written = blocks.filter(Boolean).join("\n\n");
  const { date } = index.sources.find(({ id }) => id === page.source)!;
  const document = documentPart(
    {
      id: section ? `${page.id}#${section.slug}` : page.id,
      title,
      url: section?.url ?? page.url,
      markdown: section || written.startsWith("# ") ? written : `# ${page.title}\n\n${written}`,
      metadata: { source: page.source, date },
    },
    offset,
  );
  const notes = document.notes ?? [];
  if (offset === 0 && document.nextOffset && shown.length > 1) {
    document.outline = outlineOf(shown.slice(1));
    notes.push(`For one section of the outline, fetch ${page.id}#<slug>.`);
  }
  if (unknownAnchor) {
    const near = nearest(
      `#${unknownAnchor}`,
      sections.slice(1).map(({ slug }) => `#${slug}`),
      3,
    );
    notes.unshift(
      `The page has no section of that name, so this is the page.${near.length > 0 ? ` Nearest: ${near.join(", ")}.` : ""}`,
    );
  }
  return { ...document, notes: notes.length > 0 ? notes : undefined };
}

function withSubsections(sections: StoredSection[], section: StoredSection): StoredSection[] {
  const start = sections.indexOf(section);
  const end = sections.findIndex(({ level }, at) => at > start && level <= section.level);
  return sections.slice(start, end < 0 ? undefined : end);
}

/** Drops the deepest levels until it fits; a section's own outline then shows them. */
function outlineOf(sections: StoredSection[]): string {
  const top = sections.reduce((least, { level }) => Math.min(least, level), 6);
  let outline = "";
  for (let depth = 6; depth >= top; depth--) {
    outline = sections
      .filter(({ level }) => level <= depth)
      .map(({ slug, heading, level }) => `${" ".repeat(level - top)}#${slug} ${heading}`)
      .join("\n");
    if (JSON.stringify(outline).length <= MAX_OUTLINE_CHARACTERS) return outline;
  }
  return `${outline.slice(0, outline.lastIndexOf("\n", MAX_OUTLINE_CHARACTERS * 0.8) + 1)}…`;
}
