import { posix } from "node:path";
import type { Page } from "../../../../../shared/src/page.ts";
import type { Reader } from "../../reader.ts";
import { fileUrl } from "../../url-rule.ts";
import { linkResolvers } from "../links.ts";
import { parseBlocks } from "../markdown/parse-blocks.ts";
import { mapLines } from "../markdown/prose.ts";
import { MARKDOWN_FILE } from "../places.ts";
import { documentOf } from "../read-documents.ts";

const SEPARATOR = "-".repeat(32);
const LABEL = /^\*\*(TITLE|INTRODUCTION|TAGS|STEP|DESCRIPTION|LANGUAGE|CODE)(?:\*\*:|:\*\*) *(.*)/;
const MAX_TITLE_SLUG = 80;

interface Chunk {
  lines: string[];
  /** The numbers of its first and last line that is not blank. */
  first: number;
  last: number;
}

/** Files that hold many documents, parted by a rule, with bold labels in place of headings. */
export const readChunks: Reader = ({ source, revision, files, parseEach }) => {
  const resolverFor = linkResolvers(source, new Map());
  const pages = parseEach(files, (text, file) =>
    chunksOf(text).map(({ lines, first, last }, index): Page => {
      const name = posix.basename(file).replace(MARKDOWN_FILE, "");
      const markdown = withHeadings(lines.join("\n"));
      const blocks = parseBlocks(markdown, resolverFor(file), withoutJsDocLinks);
      const url = `${fileUrl(source, file, revision)}?plain=1#L${first}-L${last}`;
      const { page } = documentOf(blocks, { file, path: name, url, aliases: [], otherUrls: [] }, source, {});
      const labelled = lines.map((line) => LABEL.exec(line)).find((match) => match?.[1] === "TITLE")?.[2];
      const title = slugOf(labelled ?? page.title).slice(0, MAX_TITLE_SLUG);
      return { ...page, path: `${String(index + 1).padStart(3, "0")}-${slugOf(name)}-${title}` };
    }),
  );
  return { pages: pages.flat(), records: [] };
};

function chunksOf(text: string): Chunk[] {
  const chunks: Chunk[] = [{ lines: [], first: 0, last: 0 }];
  text.split("\n").forEach((line, index) => {
    if (line.trim() === SEPARATOR) return void chunks.push({ lines: [], first: 0, last: 0 });
    const chunk = chunks.at(-1)!;
    chunk.lines.push(line);
    if (line.trim()) [chunk.first, chunk.last] = [chunk.first || index + 1, index + 1];
  });
  return chunks.filter(({ first }) => first > 0);
}

function withHeadings(chunk: string): string {
  const lines = mapLines(chunk, (line, isCode) => {
    const [, label, value] = (isCode ? null : LABEL.exec(line)) ?? [];
    if (!label) return line;
    if (label === "LANGUAGE") return "";
    return `\n${{ TITLE: "# ", STEP: "## ", TAGS: "Tags: " }[label] ?? ""}${value}`;
  });
  return lines.join("\n");
}

function withoutJsDocLinks(prose: string): string {
  return prose.replace(/\{@link ([^\s{}]+)(?: ([^{}]*))?\}/g, (_, target: string, text?: string) => text || target);
}

function slugOf(text: string): string {
  const words = text
    .toLowerCase()
    .replace(/[`*_'"()[\]{}<>]/g, "")
    .replaceAll("&", "and");
  return words.replace(/[^a-z0-9]+/g, "-").replace(/^-|-$/g, "");
}
