import { createHash } from "node:crypto";
import type { Child, FC, PropsWithChildren } from "hono/jsx";
import type { SourceInfo } from "../../../shared/src/artifact/format.ts";
import { PRODUCT_NAME, PRODUCT_VERSION } from "../../../shared/src/version.ts";
import { SCRIPT } from "./script.ts";
import { STYLE } from "./style.ts";
import { isWebUrl } from "./urls.ts";

const ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="#0a5fd0"/>' +
    '<g fill="none" stroke="#fff" stroke-width="3" stroke-linecap="round"><circle cx="14.5" cy="14.5" r="6"/>' +
    '<path d="m19.5 19.5 4.5 4.5"/></g></svg>',
)}`;

const hashOf = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** The browser runs the page's one style and one script, and loads nothing. */
export const PAGE_HEADERS = {
  "content-type": "text/html; charset=utf-8",
  "content-security-policy":
    `default-src 'none'; style-src ${hashOf(STYLE)}; script-src ${hashOf(SCRIPT)}; img-src data:; ` +
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
  // The address holds the query.
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
  "x-dns-prefetch-control": "off",
  "x-robots-tag": "noindex, nofollow",
};

export const Layout: FC<PropsWithChildren<{ title?: string; search: Child }>> = ({ title, search, children }) => (
  <html lang="en">
    <head>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{title ? `${title} · SAP docs` : "SAP docs"}</title>
      <link rel="icon" href={ICON} />
      <style dangerouslySetInnerHTML={{ __html: STYLE }} />
    </head>
    <body>
      <a class="skip" href="#content">
        Skip to the content
      </a>
      <header>
        <nav aria-label="Site">
          <a class="brand" href="/">
            <img src={ICON} alt="" width={26} height={26} /> SAP docs
          </a>
          <a href="/#connect">Connect</a>
          <a href="/#sources">Sources</a>
        </nav>
        {search}
      </header>
      <main id="content">{children}</main>
      <footer>
        {PRODUCT_NAME} {PRODUCT_VERSION} · <a href="/status">Status</a> · Not a product of SAP. Each text belongs to its
        authors.
      </footer>
      <script dangerouslySetInnerHTML={{ __html: SCRIPT }} />
    </body>
  </html>
);

/** The server's messages put commands between backticks. */
export const WithCode: FC<{ text: string }> = ({ text }) => (
  <>{text.split("`").map((piece, at) => (at % 2 === 1 ? <code>{piece}</code> : piece))}</>
);

export const Notice: FC<{ text: string }> = ({ text }) => (
  <p class="notice">
    <WithCode text={text} />
  </p>
);

export const SourceLine: FC<{ source?: SourceInfo; url: string }> = ({ source, url }) => (
  <p class="source-line">
    <span class="badge">{source?.title}</span>
    <time>{source?.date}</time>
    {isWebUrl(url) && <a href={url}>{URL.parse(url)?.hostname ?? "Original"} ↗</a>}
  </p>
);
