import { type Block, paragraphsOf } from "./markdown/blocks.ts";

const LEAST_CONTENTS_ENTRIES = 3;
const CONTENTS_HEADING = /^(table of )?contents?:?$|^toc$/i;
const LICENCE_HEADING = /^(licen[cs](e|ing)|copyright( and licen[cs]e)?)$/i;
const LICENCE_TEXT = /copyright|licen[cs]ed under|\bLICENSE\b/i;
const MAX_LICENCE_LENGTH = 700;

/** Leaves out tables of contents, breadcrumbs, menus of translations and "back to top" links. */
export function withoutNavigation(blocks: Block[]): Block[] {
  return blocks.filter((block) => {
    if (block.kind !== "paragraph" && block.kind !== "quote" && block.kind !== "list") return true;
    const paragraphs = paragraphsOf([block]);
    const local = paragraphs.filter(({ onlyLinks }) => onlyLinks === "local").length;
    if (block.kind === "list") return local < LEAST_CONTENTS_ENTRIES || local < paragraphs.length * 0.9;
    if (
      block.kind === "quote" &&
      paragraphs.length === 1 &&
      paragraphs[0]!.onlyLinks &&
      paragraphs[0]!.text.includes(" · ")
    )
      return false;
    return local === 0 || local < paragraphs.length;
  });
}

export function isBoilerplate(heading: string, text: string): boolean {
  if (CONTENTS_HEADING.test(heading)) return text === "";
  return LICENCE_HEADING.test(heading) && text.length < MAX_LICENCE_LENGTH && LICENCE_TEXT.test(text);
}
