import type { ReaderInput } from "../../reader.ts";
import { guideIndex } from "../../url-rule.ts";
import type { Dialect, Place, Places } from "../dialect.ts";
import type { Block } from "../markdown/blocks.ts";
import { placeOf } from "../places.ts";

const LOIO = /^\s*<!-- ?(?:loio|copy)([\da-f]{32}) ?-->/i;
const ICON = /<span class="SAP-icons[^"<>]*">[^<]{0,10}<\/span>/g;
const RELATED = /^(Related Information|Parent topic:|Previous:|Next:|Next task:|Previous task:|Task overview:)/;

/** SAP Help topics, exported to Markdown. */
export const dita: Dialect = {
  contents: /(^|\/)index\.md$/i,
  places: foldByLoio,
  prepare: (body) => body.replace(ICON, ""),
  namedAnchors: true,
  searched: withoutRelatedLinks,
};

function foldByLoio({ source, files, parseEach }: ReaderInput): Places {
  const preferred = files.toSorted((a, b) => guideIndex(source, a) - guideIndex(source, b));
  const copies = parseEach(preferred, (text, file) =>
    placeOf(source, file, { loio: LOIO.exec(text)?.[1]?.toLowerCase() }),
  );
  const topics = new Map<string, Place>();
  const places: Places = new Map();
  for (const copy of copies) {
    const topic = topics.get(copy.loio ?? copy.file) ?? copy;
    topics.set(copy.loio ?? copy.file, topic);
    places.set(copy.file, topic);
    if (topic === copy) continue;
    topic.aliases.push(copy.path);
    if (copy.url !== topic.url && !topic.otherUrls.includes(copy.url)) topic.otherUrls.push(copy.url);
  }
  return places;
}

/** The links that end a topic are about other topics. */
function withoutRelatedLinks(blocks: Block[]): Block[] {
  let isRelated = false;
  return blocks.filter((block) => {
    isRelated =
      block.kind === "paragraph" && (RELATED.test(block.text) || (isRelated && block.onlyLinks !== undefined));
    return !isRelated;
  });
}
