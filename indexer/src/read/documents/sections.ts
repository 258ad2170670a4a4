import type { Section } from "../../../../shared/src/page.ts";
import type { Source } from "../../sources/schema.ts";
import { sectionUrl } from "../url-rule.ts";
import { idSlugger, siteSlugger } from "./anchors.ts";
import { isBoilerplate, withoutNavigation } from "./boilerplate.ts";
import type { Dialect } from "./dialect.ts";
import type { Block, Heading } from "./markdown/blocks.ts";
import { toMarkdown, toText } from "./markdown/render.ts";
import { namesInHeading } from "./names.ts";

interface Part {
  heading?: Heading;
  /** The anchors right before the heading. */
  leading: string[];
  blocks: Block[];
}

export interface Outline {
  title?: string;
  sections: Section[];
  anchors: Map<string, number>;
}

/** An H1 that is the first heading is the title; its text belongs to the lead. */
export function outlineOf(blocks: Block[], source: Source, url: string, dialect: Dialect): Outline {
  const parts = splitAtHeadings(blocks);
  const title = parts[1]?.heading?.level === 1 ? parts[1].heading : undefined;
  if (title) parts.splice(0, 2, { leading: [], blocks: [...parts[0]!.blocks, ...parts[1]!.blocks] });
  const [idSlug, siteSlug] = [idSlugger(), siteSlugger(source)];
  const outline: Outline = { title: title?.content.text, sections: [], anchors: new Map() };
  if (title) siteSlug(title.content.text);

  let pending: string[] = [];
  parts.forEach(({ heading, leading, blocks: all }, index) => {
    const body = withoutNavigation(all);
    const name = heading?.content.text.replaceAll("\n", " ") ?? "";
    const level = heading?.level ?? 0;
    const anchor = heading && ((dialect.namedAnchors ? leading.at(-1) : heading.id) ?? siteSlug(name));
    const section: Section = {
      slug: heading ? idSlug(heading.raw) : "",
      heading: name,
      level,
      url: sectionUrl(source, url, anchor),
      markdown: toMarkdown(body),
      text: toText(dialect.searched?.(body) ?? body),
      names: namesInHeading((heading ?? title)?.content),
      inbound: [],
    };
    for (const each of [...leading, anchor]) if (each) pending.push(each);
    for (const block of all) if (block.kind === "anchor") pending.push(block.name);
    const isLeaf = (parts[index + 1]?.heading?.level ?? 0) <= level;
    if (isLeaf && isBoilerplate(name, section.text)) return;
    for (const each of pending) outline.anchors.set(each.toLowerCase(), outline.sections.length);
    pending = [];
    outline.sections.push(section);
  });
  return outline;
}

function splitAtHeadings(blocks: Block[]): Part[] {
  const parts: Part[] = [{ leading: [], blocks: [] }];
  for (const block of blocks) {
    const current = parts.at(-1)!.blocks;
    if (block.kind !== "heading") {
      current.push(block);
      continue;
    }
    const anchors = current.splice(current.findLastIndex(({ kind }) => kind !== "anchor") + 1);
    parts.push({
      heading: block,
      leading: anchors.flatMap((each) => (each.kind === "anchor" ? each.name : [])),
      blocks: [],
    });
  }
  return parts;
}
