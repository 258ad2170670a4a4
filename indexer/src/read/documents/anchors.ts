import GithubSlugger, { slug as githubSlug } from "github-slugger";
import type { Source } from "../../sources/schema.ts";

/** Makes each name unique within a page, by a counter that starts at `first`. */
function numbering(separator: string, first: number): (name: string) => string {
  const next = new Map<string, number>();
  return (name) => {
    let unique = name;
    while (next.has(unique)) {
      const count = next.get(name)!;
      next.set(name, count + 1);
      unique = `${name}${separator}${count}`;
    }
    next.set(unique, first);
    return unique;
  };
}

/** The slugs of one page's section ids, from each heading as it is written. */
export function idSlugger(): (rawHeading: string) => string {
  const unique = numbering("-", 2);
  return (raw) => unique(raw.toLowerCase().replace(/[^a-z0-9]+/g, "-"));
}

/** The anchors that the source's site gives to one page's headings. */
export function siteSlugger({ url }: Source): (heading: string) => string {
  const style = url?.rule === "site" ? url.anchors : "github";
  const collapsed = (heading: string): string => githubSlug(heading).replace(/-+/g, "-");
  if (style === "mkdocs") {
    const unique = numbering("_", 1);
    return (heading) => unique(collapsed(heading.replace(/[^\w\s-]/g, "").trim()));
  }
  const slugger = new GithubSlugger();
  return (heading) => slugger.slug(style === "docsify" ? collapsed(heading).replace(/^\d/, "_$&") : heading);
}
