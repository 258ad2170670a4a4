import type { Dialect } from "../dialect.ts";
import type { FrontMatter } from "../markdown/front-matter.ts";
import { attributeOf } from "../markdown/html-tag.ts";
import { dropAttributeLists, dropComponents, labelAlerts, labelContainers } from "./extensions.ts";

const CODE_MARK = / ?(?:(?:\/\/|#|--|<!--|\/\*) ?)?\[!code [^\]\n]{1,40}\](?: ?(?:-->|\*\/))?/g;
const SYMBOL = /^ *const (\w+) *= *\(\) *=> *h\(.{0,200}\[ *'([^'\n]{1,20})' *\] *\)/gm;
const BADGES = new Set(["Alpha", "Beta", "Gamma", "Concept", "Internal"]);

export const vitepress: Dialect = {
  contents: /(^|\/)_?menu\.md$/i,
  prepare: (body, fields) => withSymbols(withFields(body, fields)).replace(CODE_MARK, ""),
  clean(prose) {
    const bare = prose.replace(/^[ \t]*(\[\[toc\]\]|<<< .*)$/gim, "");
    return dropAttributeLists(dropComponents(labelAlerts(labelContainers(bare)), renderComponent));
  },
};

function withFields(body: string, fields: FrontMatter): string {
  return body.replace(/\{\{ ?\$frontmatter\??\.(\w+) ?\}\}/g, (_, name: string) => fields[name]?.slice(0, 1000) ?? "");
}

/** Pages define one-letter components for the ticks and crosses of their tables. */
function withSymbols(body: string): string {
  const symbols = new Map(Array.from(body.matchAll(SYMBOL), ([, name, symbol]) => [name, symbol]));
  return symbols.size > 0 ? body.replace(/<(\w+) ?\/>/g, (tag, name: string) => symbols.get(name) ?? tag) : body;
}

function renderComponent(name: string, tag: string): string | undefined {
  if (name === "Config") return tag.startsWith("</") ? "</code>" : "<code>";
  if (BADGES.has(name)) return `(${name.toLowerCase()})`;
  if (name !== "Since" || tag.startsWith("</")) return undefined;
  const release = [attributeOf(tag, "package") ?? attributeOf(tag, "of"), attributeOf(tag, "version")];
  return `(since ${release.filter(Boolean).join(" ")})`;
}
