import { Parser, type Handler } from "htmlparser2";
import { UserError } from "../../../shared/src/errors.ts";

const MAX_DEPTH = 200;
const MAX_ELEMENTS = 100_000;
const INLINE = /^(a|b|i|u|em|strong|span|font|mark|code|sub|sup)$/;
const UNSEEN = /^(script|style|head)$/;

/** Parsers slow down quadratically with depth and converters recurse, so the walk stops at the limits. */
function walk(html: string, handler: Partial<Pick<Handler, "onopentagname" | "onclosetag" | "ontext">>): void {
  let depth = 0;
  let elements = 0;
  new Parser({
    ontext: handler.ontext,
    onopentagname(name) {
      if (++depth > MAX_DEPTH) throw new UserError(`The page nests its elements more than ${MAX_DEPTH} deep.`);
      if (++elements > MAX_ELEMENTS) throw new UserError("The page has more than 100,000 elements.");
      handler.onopentagname?.(name);
    },
    onclosetag(name, implied) {
      depth--;
      handler.onclosetag?.(name, implied);
    },
  }).end(html);
}

export function refuseOversizedHtml(html: string): void {
  walk(html, {});
}

/** One line of plain text. Entities are decoded after the tags are gone, so `&lt;fs&gt;` survives. */
export function htmlToText(html: string): string {
  let text = "";
  let unseen = 0;
  const atTag = (step: number) => (name: string) => {
    if (UNSEEN.test(name)) unseen += step;
    if (!INLINE.test(name)) text += " ";
  };
  walk(html, { onopentagname: atTag(1), onclosetag: atTag(-1), ontext: (part) => (text += unseen ? "" : part) });
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}
