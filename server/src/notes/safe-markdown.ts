import type { CheerioAPI } from "cheerio";
import { documentToMarkdown } from "../live/html-to-markdown.ts";
import { linkWithoutSecrets } from "./secrets.ts";

/** The document as Markdown, with no token left in a link or an image. */
export function safeMarkdown($: CheerioAPI, baseUrl: string): string {
  for (const attribute of ["href", "src"]) {
    for (const element of $(`[${attribute}]`)) {
      const given = $(element).attr(attribute)!;
      const safe = linkWithoutSecrets(given, baseUrl);
      $(element).attr(attribute, safe ?? null);
      if (safe && given.startsWith("http") && $(element).text().trim() === given) $(element).text(safe);
    }
  }
  return documentToMarkdown($, baseUrl);
}
