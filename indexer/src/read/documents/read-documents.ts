import { posix } from "node:path";
import type { Source } from "../../sources/schema.ts";
import type { ReaderInput, SourceContent } from "../reader.ts";
import { codeBlocks } from "./code-file.ts";
import type { Dialect, Document, Place } from "./dialect.ts";
import { countInbound } from "./inbound.ts";
import { linkResolvers } from "./links.ts";
import { type Block, leavesOf, type Link } from "./markdown/blocks.ts";
import { type FrontMatter, splitFrontMatter } from "./markdown/front-matter.ts";
import { parseBlocks } from "./markdown/parse-blocks.ts";
import { FOLDER_PAGE, MARKDOWN_FILE, placesByName } from "./places.ts";
import { roleOf } from "./roles.ts";
import { outlineOf } from "./sections.ts";
import { noteTrails, setTrails } from "./trails.ts";

/** One page for each file. Files other than Markdown are shown as code. */
export function readDocuments(input: ReaderInput, dialect: Dialect): SourceContent {
  const { source, parseEach } = input;
  const isContents = (file: string): boolean => dialect.contents?.test(file) ?? false;
  const places = (dialect.places ?? placesByName)({ ...input, files: input.files.filter((file) => !isContents(file)) });
  const resolverFor = linkResolvers(source, places, dialect.unlinked);
  const parse = (text: string, file: string): { blocks: Block[]; fields: FrontMatter } => {
    if (!MARKDOWN_FILE.test(file))
      return { blocks: codeBlocks(text, file), fields: { title: file.split("/").slice(-3).join("/") } };
    const { fields, body } = dialect.split?.(text) ?? splitFrontMatter(text);
    const blocks = parseBlocks(dialect.prepare?.(body, fields, file) ?? body, resolverFor(file), dialect.clean);
    return { blocks, fields };
  };

  const trails = new Map<string, string[]>();
  const listed = parseEach(input.files.filter(isContents), (text, file) => {
    const { blocks } = parse(text, file);
    noteTrails(blocks, trails);
    return linksIn(blocks);
  });
  const paths = new Set<string>();
  const files = [...places].filter(([file, place]) => place.file === file).map(([file]) => file);
  const documents = parseEach(files, (text, file) => {
    const place = places.get(file)!;
    if (paths.has(place.path)) throw new Error(`another file has the id ${place.path}`);
    paths.add(place.path);
    const { blocks, fields } = parse(text, file);
    return documentOf(blocks, place, source, dialect, fields);
  });

  countInbound(documents, [...listed.flat(), ...documents.flatMap(({ links }) => links)], places);
  setTrails(documents, trails);
  for (const { file, page } of documents) {
    page.role = MARKDOWN_FILE.test(file) ? (roleOf(page.path, page.title, page.trail) ?? source.role) : "example";
  }
  dialect.finish?.(documents);
  const pages = documents
    .map(({ page }) => page)
    .filter(({ sections }) => sections.length > 1 || sections[0]!.markdown);
  return { pages, records: [] };
}

export function documentOf(
  blocks: Block[],
  place: Place,
  source: Source,
  dialect: Dialect,
  fields: FrontMatter = {},
): Document {
  const { file, ...address } = place;
  const { title, sections, anchors } = outlineOf(blocks, source, place.url, dialect);
  const name = posix.basename(place.path.replace(FOLDER_PAGE, "")) || (source.title ?? source.id);
  const page = { ...address, title: title || fields.title || name, trail: [], role: source.role, sections };
  return { file, page, fields, anchors, links: linksIn(blocks) };
}

function linksIn(blocks: Block[]): Link[] {
  return leavesOf(blocks).flatMap((leaf) =>
    leaf.kind === "paragraph" ? leaf.links : leaf.kind === "heading" ? leaf.content.links : [],
  );
}
