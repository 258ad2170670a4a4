import { posix } from "node:path";
import type { Dialect } from "../dialect.ts";
import type { FrontMatter } from "../markdown/front-matter.ts";
import { FOLDER_PAGE, placesByFrontMatter } from "../places.ts";
import { dropComponents, labelAlerts, labelContainers } from "./extensions.ts";

const IMPORT = /^import (?:[\w*, ]{0,200}(?:\{[^{}]*\})? from )?['"][^'"\n]*['"];?$/gm;
const JSX_COMMENT = /\{\/\*(?:(?!\{\/\*)[^])*?\*\/\}/g;
const HIGHLIGHT_MARK = /^[ \t]*(?:\/\/|#) highlight-(?:next-line|start|end)\n/gm;

export const docusaurus: Dialect = {
  places: (input) => placesByFrontMatter(input, routeOf),
  prepare: (body) => body.replace(HIGHLIGHT_MARK, ""),
  clean(prose) {
    const bare = prose
      .replace(IMPORT, "")
      .replace(JSX_COMMENT, "")
      .replace(/ \w+=\{\{[^{}]*\}\}/g, "")
      .replaceAll("{' '}", " ");
    return dropComponents(labelAlerts(labelContainers(bare)));
  },
};

function routeOf(path: string, { slug, id }: FrontMatter): string {
  const segments = path.split("/").map((segment) => segment.replace(/^\d+[-_.](?=\D)/, ""));
  const name = segments.pop()!;
  const isFolderPage = !slug && (FOLDER_PAGE.test(name) || name === segments.at(-1));
  return posix
    .join("/", slug?.startsWith("/") ? "" : segments.join("/"), isFolderPage ? "/" : slug || id || name)
    .slice(1);
}
