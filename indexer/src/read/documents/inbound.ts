import type { Section } from "../../../../shared/src/page.ts";
import type { Document, Places } from "./dialect.ts";
import type { Link } from "./markdown/blocks.ts";

const MAX_TEXT_LENGTH = 200;

/** Notes each link on the section that it opens, the most frequent text first. */
export function countInbound(documents: Document[], links: Link[], places: Places): void {
  const byFile = new Map(documents.map((document) => [document.file, document]));
  const counts = new Map<Section, Map<string, number>>();
  for (const { file, anchor, text } of links) {
    const target = byFile.get(places.get(file)!.file);
    if (!target || text.length > MAX_TEXT_LENGTH) continue;
    const section = target.page.sections[target.anchors.get(anchor.toLowerCase()) ?? 0]!;
    const texts = counts.get(section) ?? new Map<string, number>();
    counts.set(section, texts.set(text, (texts.get(text) ?? 0) + 1));
  }
  for (const [section, texts] of counts) {
    section.inbound = [...texts].map(([text, count]) => ({ text, count })).sort((a, b) => b.count - a.count);
  }
}
