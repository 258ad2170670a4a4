import type { ReaderInput } from "../../reader.ts";
import { guideIndex } from "../../url-rule.ts";
import type { Dialect, Place, Places } from "../dialect.ts";
import type { Block } from "../markdown/blocks.ts";
import { placeOf } from "../places.ts";

const LOIO = /^\s*<!-- ?(?:loio|copy)([\da-f]{32}) ?-->/i;
const ICON = /<span class="SAP-icons[^"<>]*">[^<]{0,10}<\/span>/g;
const LINK_TITLE = /(\]\([^\s()]+) "(?:(?!\]\()[^]){0,2000}?"\)/g;
const EMOJI =
  /(?<![\w:[]):(arrow_\w+|arrows_\w+|(?:heavy|white)_\w+|wastebasket|pencil2|gear|mag|lock|bell|eye|envelope|link|bulb|inbox_tray|wrench|floppy_disk|globe_with_meridians):/g;
const GLUED_LABEL = /^([ >]*\*\*[\w ]+:\*\*)(?=\*?[^\s*])/gm;
const RELATED = /^(Related Information|Parent topic:|Previous:|Next:|Next task:|Previous task:|Task overview:)/;

/** SAP Help topics, exported to Markdown. */
export const dita: Dialect = {
  contents: /(^|\/)index\.md$/i,
  places: foldByLoio,
  prepare: (body) =>
    body.replace(ICON, "").replace(LINK_TITLE, "$1)").replace(EMOJI, iconText).replace(GLUED_LABEL, "$1 "),
  namedAnchors: true,
  searched: withoutRelatedLinks,
};

/** Icons are exported as emoji codes. Those in tables and instructions carry meaning; arrows only decorate. */
function iconText(_: string, name: string): string {
  if (name.startsWith("arrow")) return "";
  return name.includes("check_mark") ? "✓" : `(${name.replace(/^(heavy|white)_|\d$/g, "").replaceAll("_", " ")} icon)`;
}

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
