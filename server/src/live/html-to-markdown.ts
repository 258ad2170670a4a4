import { load, type CheerioAPI } from "cheerio/slim";
import TurndownService from "turndown";
import { refuseOversizedHtml } from "./html-text.ts";
import { codeBlockRule, tableRules } from "./markdown-rules.ts";

const NO_CONTENT = "head, title, script, style, noscript, template, iframe, object, svg, nav, button, input, select";

// The converter trims in time quadratic to the length of a run of blanks.
const BLANK = String.raw`(?:\s|&nbsp;|<br>)`;
const BLANK_RUN = new RegExp(`(${BLANK}{200})${BLANK}+`, "g");

const converter = new TurndownService({
  headingStyle: "atx",
  bulletListMarker: "-",
  emDelimiter: "*",
  hr: "---",
  br: "",
});
for (const [name, rule] of Object.entries({ codeBlockRule, ...tableRules })) converter.addRule(name, rule);
// Backslashes inside names such as SY_SUBRC would be copied into code. Only what would open a block is escaped.
converter.escape = (text) => text.replace(/^(?=```|~~~|#{1,6} )/, "\\");

/** Links become absolute against `baseUrl`. Heavy: load this file with `await import()`. */
export function htmlToMarkdown(html: string, baseUrl: string): string {
  return documentToMarkdown(parseHtml(html), baseUrl);
}

export function parseHtml(html: string): CheerioAPI {
  refuseOversizedHtml(html);
  // The parser that checked the limits: a browser's would reopen unclosed tags and could nest deeper.
  return load(html, { xml: { xmlMode: false, encodeEntities: "utf8" } });
}

/** Converts the first of the `containers` selectors that matches, or else all of it. Changes the document. */
export function documentToMarkdown($: CheerioAPI, baseUrl: string, containers: string[] = []): string {
  $(NO_CONTENT).remove();
  makeAbsolute($, "a", "href", baseUrl);
  makeAbsolute($, "img", "src", baseUrl);
  $("pre br").replaceWith("\n");
  const container = containers.find((selector) => $(selector).length > 0);
  const content = (container ? $(container).first().html() : $.html()) ?? "";
  return converter
    .turndown(content.replace(BLANK_RUN, "$1"))
    .replaceAll("\u00a0", " ")
    .replace(/[^\P{Cc}\n\t]/gu, "")
    .trim();
}

/** Drops `javascript:` links and inline `data:` images. */
function makeAbsolute($: CheerioAPI, tag: string, attribute: string, baseUrl: string): void {
  for (const element of $(`${tag}[${attribute}]`)) {
    const url = URL.parse($(element).attr(attribute)!, baseUrl);
    $(element).attr(attribute, url && /^(https?|mailto):$/.test(url.protocol) ? url.href : null);
  }
}
