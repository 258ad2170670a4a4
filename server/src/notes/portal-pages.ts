import type { CheerioAPI } from "cheerio";
import { parseHtml } from "../live/html-to-markdown.ts";
import { fillTemplate, noteNumberInUrl } from "./addresses.ts";
import { PortalFailure, statusFailure } from "./failure.ts";
import { oneLine, plainTitle, type Note, type NoteHit } from "./note.ts";
import type { Portal } from "./portal.ts";
import { safeMarkdown } from "./safe-markdown.ts";
import type { RenderedPage } from "./visit.ts";

// Roles and addresses outlive a redesign; class names do not.
const CONTAINERS = "main, article, [role=main], [role=article], #content";
const NOT_CONTENT = "script, style, noscript, template, nav, [role=navigation], [role=banner], [role=contentinfo]";
const SECTION = /^[#* ]*(symptom|solution|resolution|cause|reason and prerequisites|lösung)[:* ]*$/im;
const MIN_NOTE_LENGTH = 50;
const MIN_LINK_LENGTH = 3;

/** A page without such links is a failure, since it cannot be told from one that did not load. */
export function hitsOnPage(page: RenderedPage, { settings, session }: Portal): NoteHit[] {
  const $ = contentOf(page);
  const hits = new Map<string, NoteHit>();
  for (const link of $("a[href]")) {
    const number = noteNumberInUrl(URL.parse(link.attribs.href!, page.url)?.href ?? "");
    if (!number || hits.has(number)) continue;
    const text = oneLine(session.mask($(link).text()));
    if (text.length < MIN_LINK_LENGTH) continue;
    hits.set(number, { number, title: plainTitle(text, number), url: fillTemplate(settings.noteUrl, number) });
  }
  if (hits.size === 0) throw new PortalFailure("changed", "The page of SAP_SEARCH_URL links no note.");
  return [...hits.values()];
}

export function noteOnPage(page: RenderedPage, number: string, { settings, session }: Portal): Note {
  if (page.status === 404) throw new PortalFailure("missing", "The note's page answered with status 404.");
  const $ = contentOf(page);
  const titles = $("h1, title")
    .toArray()
    .map((element) => oneLine(session.mask($(element).text())));
  const numbered = titles.find((title) => new RegExp(`^0*${number} [-–] (?!SAP for Me$)`).test(title));
  const [largest] = $(CONTAINERS)
    .toArray()
    .map((element) => ({ element, length: oneLine($(element).text()).length }))
    .filter(({ length }) => length >= MIN_NOTE_LENGTH)
    .sort((a, b) => b.length - a.length);
  const container = largest ? $(largest.element) : $("body");
  const markdown = safeMarkdown(parseHtml(container.html() ?? ""), page.url);
  const isNote =
    SECTION.test(markdown) || (numbered && oneLine(container.text()).includes(plainTitle(numbered, number)));
  if (!isNote || oneLine(container.text()).length < MIN_NOTE_LENGTH) {
    throw new PortalFailure(
      "changed",
      "The page of SAP_NOTE_URL shows no note. If it is slow, raise SAP_RENDER_SETTLE_MS.",
    );
  }
  return { number, title: plainTitle(numbered ?? "", number), url: fillTemplate(settings.noteUrl, number), markdown };
}

function contentOf({ url, status, html }: RenderedPage): CheerioAPI {
  if (status >= 400) throw statusFailure(status, url);
  const $ = parseHtml(html);
  $(NOT_CONTENT).remove();
  return $;
}
