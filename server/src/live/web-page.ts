import type { Call } from "../tools/tool.ts";
import { requestSite } from "./client.ts";
import type { Reply } from "./exchange.ts";
import { SiteError, type Site } from "./site.ts";

export interface WebPage {
  title: string;
  markdown: string;
}

const CONTENT = ["div.page", "main", "article", "[role=main]"];

/** The content of a whole HTML document, without the site's frame. */
export async function convertWebPage(site: Site, html: string, url: string): Promise<WebPage> {
  const { documentToMarkdown, parseHtml } = await import("./html-to-markdown.ts");
  const $ = parseHtml(html);
  $("body > header, body > footer").remove();
  const title = ($("h1").first().text().trim() || $("title").first().text().trim()).replace(/\s+/g, " ");
  const markdown = documentToMarkdown($, url, CONTENT);
  if (!markdown) throw new SiteError(site, "malformed", `the page has no text without a browser; open ${url}`);
  return { title: title.slice(0, 300) || url, markdown };
}

export async function fetchWebPage(site: Site, url: URL, call: Call): Promise<WebPage> {
  const read = ({ contentType, text }: Reply): string => {
    if (/html/i.test(contentType)) return text;
    throw new SiteError(site, "malformed", `${url.href} is not a web page; open it in a browser`);
  };
  const html = await requestSite(
    site,
    { path: url.pathname + url.search, headers: { accept: "text/html" }, read },
    call,
  );
  return convertWebPage(site, html, url.href);
}
