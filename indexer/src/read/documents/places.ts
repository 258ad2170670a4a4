import type { Source } from "../../sources/schema.ts";
import type { ReaderInput } from "../reader.ts";
import { pageUrl, type UrlHints } from "../url-rule.ts";
import type { Place, Places } from "./dialect.ts";
import { type FrontMatter, splitFrontMatter } from "./markdown/front-matter.ts";

export const MARKDOWN_FILE: RegExp = /\.(mdx?|markdown)$/i;
export const FOLDER_PAGE: RegExp = /(?<=^|\/)(index|readme)$/i;

export function pathOf({ trimFolders }: Source, file: string): string {
  const folder = trimFolders.find((trimmed) => file.startsWith(`${trimmed}/`));
  return file.slice(folder ? folder.length + 1 : 0).replace(MARKDOWN_FILE, "");
}

export function placeOf(source: Source, file: string, hints: Partial<UrlHints> = {}): Place {
  const path = pathOf(source, file);
  const url = pageUrl(source, file, { ...hints, route: hints.route ?? path.replace(FOLDER_PAGE, "") });
  const aliases = /\.mdx$/i.test(file) ? [`${path}.mdx`] : [];
  return { file, path, url, aliases, otherUrls: [], ...(hints.loio && { loio: hints.loio }) };
}

export function placesByName({ source, files }: ReaderInput): Places {
  return new Map(files.map((file) => [file, placeOf(source, file)]));
}

/** For sites on which front matter can move a page. */
export function placesByFrontMatter(
  { source, files, parseEach }: ReaderInput,
  routeOf: (path: string, fields: FrontMatter) => string | undefined,
): Places {
  const places = parseEach(files, (text, file) =>
    placeOf(source, file, { route: routeOf(pathOf(source, file), splitFrontMatter(text).fields) }),
  );
  return new Map(places.map((place) => [place.file, place]));
}
