import { posix } from "node:path";
import { slug } from "github-slugger";
import type { Reader, ReaderInput } from "../../reader.ts";
import { fileUrl } from "../../url-rule.ts";
import type { Places } from "../dialect.ts";
import type { FrontMatter } from "../markdown/front-matter.ts";
import { attributeOf } from "../markdown/html-tag.ts";
import { mapLines } from "../markdown/prose.ts";
import { placesByName } from "../places.ts";
import { readDocuments } from "../read-documents.ts";
import { dropAttributeLists, dropComponents, labelAlerts, labelContainers } from "./extensions.ts";

const CODE_MARK = / ?(?:(?:\/\/|#|--|<!--|\/\*) ?)?\[!code [^\]\n]{1,40}\](?: ?(?:-->|\*\/))?/g;
const SYMBOL = /^ *const (\w+) *= *\(\) *=> *h\(.{0,200}\[ *'([^'\n]{1,20})' *\] *\)/gm;
const INCLUDE = /<!-- ?@include: ?([^\s{#]+\.md) ?-->/g;
const BADGES = new Set(["Alpha", "Beta", "Gamma", "Concept", "Internal"]);

interface Fragment {
  text: string;
  url: string;
  host?: string;
}

export const readVitepress: Reader = (input) => {
  const fragments = fragmentsOf(input);
  return readDocuments(input, {
    contents: /(^|\/)_?menu(-\w+)?\.md$/i,
    places: (listed) => withFragmentsFolded(placesByName(listed), fragments),
    prepare(body, fields, file) {
      return withHiddenAnchors(
        withSymbols(withFields(withIncludes(body, file, fragments), fields)).replace(CODE_MARK, ""),
      );
    },
    clean(prose) {
      const bare = prose.replace(/^[ \t]*(\[\[toc\]\]|<<< .*)$/gim, "");
      return dropAttributeLists(dropComponents(labelAlerts(labelContainers(bare)), renderComponent));
    },
  });
};

/** The files in `assets` folders, which are not published on their own, with the first page that includes each. */
function fragmentsOf({ source, files, parseEach }: ReaderInput): Map<string, Fragment> {
  const isFragment = (file: string): boolean => /(^|\/)assets\//.test(file);
  const fragments = new Map(
    parseEach(files.filter(isFragment), (text, file): [string, Fragment] => [
      file,
      { text, url: fileUrl(source, file) },
    ]),
  );
  if (fragments.size === 0) return fragments;
  parseEach(
    files.filter((file) => !isFragment(file)),
    (text, file) => {
      for (const [, path] of text.matchAll(INCLUDE)) {
        const fragment = fragments.get(posix.join(posix.dirname(file), path!));
        if (fragment) fragment.host ??= file;
      }
    },
  );
  return fragments;
}

/** Each fragment is included once, so that a page cannot grow beyond its source. */
function withIncludes(body: string, file: string, fragments: Map<string, Fragment>): string {
  const included = new Set<Fragment>();
  return body.replace(INCLUDE, (_, path: string) => {
    const fragment = fragments.get(posix.join(posix.dirname(file), path));
    if (!fragment || included.has(fragment)) return "";
    included.add(fragment);
    return fragment.text;
  });
}

function withFragmentsFolded(places: Places, fragments: Map<string, Fragment>): Places {
  for (const [file, place] of places) {
    const fragment = fragments.get(file);
    const host = places.get(fragment?.host ?? "");
    host?.aliases.push(place.path);
    if (host) places.set(file, host);
    else if (fragment) place.url = fragment.url;
  }
  return places;
}

/** An H6 is not shown: it only keeps an old anchor alive. */
function withHiddenAnchors(body: string): string {
  if (!body.includes("\n###### ")) return body;
  const lines = mapLines(body, (line, isCode) =>
    isCode || !line.startsWith("###### ")
      ? line
      : `\n<a id="${/\{ ?#([\w-]+)/.exec(line)?.[1] ?? slug(line.slice(7).trim())}"/>\n`,
  );
  return lines.join("\n");
}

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
