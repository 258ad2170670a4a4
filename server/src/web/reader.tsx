import type { FC } from "hono/jsx";
import type { FetchedDocument } from "../fetch/document.ts";
import { fetchOffline } from "../fetch/fetch-offline.ts";
import { resolveId } from "../fetch/resolve-id.ts";
import type { DocsIndex } from "../store/docs-index.ts";
import { pageByKey } from "../store/pages.ts";
import { SourceLine } from "./layout.tsx";
import { renderMarkdown } from "./markdown.ts";
import { readerUrl, searchUrl, type Form } from "./urls.ts";

/** A person takes more at once than a model does. */
const PARTS_AT_ONCE = 4;

export interface ReadDocument extends FetchedDocument {
  offset: number;
}

export function readDocument(index: DocsIndex, id: string, offset: number): ReadDocument | undefined {
  // A source's list of pages is written for a model, and has no links.
  const first = resolveId(index, id) && fetchOffline(index, id, offset);
  if (!first) return undefined;
  let { text, nextOffset } = first;
  for (let parts = 1; nextOffset !== undefined && parts < PARTS_AT_ONCE; parts++) {
    const next = fetchOffline(index, id, nextOffset)!;
    [text, nextOffset] = [text + next.text, next.nextOffset];
  }
  return { ...first, text, nextOffset, offset };
}

export const Reader: FC<{ document: ReadDocument; index: DocsIndex; form: Form }> = ({ document, index, form }) => {
  const { id, title, url, text, offset, nextOffset, outline, metadata } = document;
  const pageId = id.replace(/#[^#]*$/, "");
  // Links between indexed pages stay in the reader, so they work without the internet.
  const linkTo = (target: string): string =>
    pageByKey(index, target.replace(/#(?!\/)[^#]*$/, "")) ? readerUrl(target) : target;
  return (
    <article>
      <nav class="trail" aria-label="Around this page">
        {form.query && <a href={searchUrl(form)}>← Results</a>}
        {offset > 0 && <a href={readerUrl(id, form)}>Start</a>}
        {pageId !== id && <a href={readerUrl(pageId, form)}>Whole page</a>}
      </nav>
      <h1>{title}</h1>
      <SourceLine source={index.sources.find((source) => source.id === metadata.source)} url={url} />
      {outline && <Outline outline={outline} urlOf={(slug) => readerUrl(pageId + slug, form)} />}
      <div class="prose" dangerouslySetInnerHTML={{ __html: renderMarkdown(text, linkTo, offset === 0) }} />
      {nextOffset !== undefined && (
        <a class="button" href={readerUrl(id, form, nextOffset)}>
          Continue reading
        </a>
      )}
    </article>
  );
};

const Outline: FC<{ outline: string; urlOf: (slug: string) => string }> = ({ outline, urlOf }) => (
  <details class="outline">
    <summary>Sections</summary>
    <ul>
      {[...outline.matchAll(/^( *)(#\S+) (.*)$/gm)].map(([, indent, slug, heading]) => (
        <li class={`depth-${Math.min(indent!.length, 2)}`}>
          <a href={urlOf(slug!)}>{heading}</a>
        </li>
      ))}
    </ul>
  </details>
);
