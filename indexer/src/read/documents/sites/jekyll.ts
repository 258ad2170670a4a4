import type { Dialect } from "../dialect.ts";
import { placesByFrontMatter } from "../places.ts";
import { dropAttributeLists, labelAlerts } from "./extensions.ts";

const CONTENTS = /^(?:1\.|[-*]) .*\n\{:toc\}/gm;
const LIQUID = /\{\{-? ?site\.baseurl ?-?\}\}|\{%-? ?(?:link ([^\s%]+)|[^%\n]*) ?%\}/g;

export const jekyll: Dialect = {
  places: (input) =>
    placesByFrontMatter(input, (_, { permalink }) => permalink?.replace(/^\//, "").replace(/\.html$/, "")),
  clean(prose) {
    const bare = prose
      .replace(CONTENTS, "")
      .replace(LIQUID, (_, linked?: string) => (linked ? `/${linked.replace(/^\//, "")}` : ""));
    return dropAttributeLists(labelAlerts(bare));
  },
};
