import type { Dialect, Document } from "../dialect.ts";
import type { Block } from "../markdown/blocks.ts";
import { withoutFrontMatter } from "../markdown/front-matter.ts";

import { splitBreadcrumb } from "./page-tail.ts";
import { restoreMarkdown } from "./restore-markdown.ts";
import { setTitles, type Topic } from "./titles.ts";
import { setNames } from "./topic-names.ts";
import { DIRECTORY, roleOfTopic } from "./topic-role.ts";

const MAX_OVERVIEW_TEXT = 300;
/** A page with links and less text than this only leads to others. */
const LEAST_OWN_TEXT = 200;
const LEAST_LISTED_LINKS = 2;
const MAX_DEPTH = 30;
const ROOT_PAGES = new Set(["ABENABAP", "ABENABAP_REFERENCE"]);

/** The ABAP keyword documentation, converted from HTML. */
export const abap: Dialect = {
  split(text) {
    const { text: body, crumbs } = splitBreadcrumb(withoutFrontMatter(text));
    return { fields: { crumbs: crumbs.slice(0, MAX_DEPTH).join(" ") }, body };
  },
  prepare: restoreMarkdown,
  unlinked: /_GLOSRY\.md$/i,
  searched: withoutLinkLists,
  finish(documents) {
    const topics = withAncestors(documents);
    setTitles(topics);
    for (const topic of topics) describe(topic);
  },
};

/** The texts of these links are searched with the pages that they name. */
function withoutLinkLists(blocks: Block[]): Block[] {
  return blocks.flatMap((block): Block[] => {
    if (block.kind === "paragraph")
      return block.onlyLinks && !block.links.every(({ file }) => /_GLOSRY/i.test(file)) ? [] : [block];
    return block.kind === "list" || block.kind === "item"
      ? [{ ...block, children: withoutLinkLists(block.children) }]
      : [block];
  });
}

function withAncestors(documents: Document[]): Topic[] {
  const topics = documents.map((document): Topic => ({ ...document, ancestors: [] }));
  const byName = new Map(topics.map((topic) => [topic.page.path.toUpperCase(), topic]));
  for (const topic of topics) {
    const crumbs = topic.fields.crumbs?.split(" ") ?? [];
    topic.ancestors = crumbs.flatMap((name) => byName.get(name) ?? []).filter((above) => above !== topic);
  }
  return topics;
}

function describe(topic: Topic): void {
  const { page, ancestors, links } = topic;
  const length = page.sections.reduce((sum, { text }) => sum + text.length, 0);
  const listed = links.filter(({ isAlone }) => isAlone).map(({ text }) => text);
  const isLinkList =
    page.sections.length === 1 &&
    length < LEAST_OWN_TEXT &&
    listed.length >= LEAST_LISTED_LINKS &&
    !page.path.endsWith("_GLOSRY");
  page.trail = ancestors.filter((above) => !ROOT_PAGES.has(above.page.path)).map((above) => above.page.title);
  page.role = roleOfTopic(topic, isLinkList);
  const lead = page.sections[0]!;
  if (length === 0) lead.text = listed.join("\n\n");
  if (length === 0 || DIRECTORY.test(page.path)) {
    const end = lead.text.indexOf("\n\n", DIRECTORY.test(page.path) ? 0 : MAX_OVERVIEW_TEXT);
    if (end > 0) lead.text = lead.text.slice(0, end);
    for (const section of page.sections.slice(1)) section.text = "";
  }
  // The site has no anchors for the restored sections, and these links tell nothing about their target.
  for (const section of page.sections) section.url = page.url;
  lead.inbound = lead.inbound.filter(({ text }) => !/^((Short )?Reference|More about it)$/.test(text));
  setNames(topic);
}
