import { attributeOf } from "../markdown/html-tag.ts";

/** The Markdown for the head of a note, warning or tab. */
export function calloutLabel(kind: string, title: string = ""): string {
  const name = /^(details|code-group|raw|tab|)$/i.test(kind)
    ? ""
    : kind[0]!.toUpperCase() + kind.slice(1).toLowerCase();
  const text = title.replaceAll("**", "").trim();
  const label = text.toLowerCase().startsWith(name.toLowerCase()) ? text : [name, text].filter(Boolean).join(": ");
  return label && `**${label}**`;
}

/** `::: warning Title` becomes a label; the closing `:::` goes, unless it also ends a comment. */
export function labelContainers(prose: string): string {
  return prose.replace(/^([ \t>]*):::(?!.*-->):* *([\w-]*)(.*)$/gm, (_, indent: string, kind: string, rest: string) => {
    const title = rest
      .replace(/\{[^{}]*\}/g, "")
      .trim()
      .replace(/^\[(.*)\]$/, "$1");
    return `${indent}\n${indent}${calloutLabel(kind, title)}\n${indent}`;
  });
}

/** GitHub's `> [!NOTE]`. */
export function labelAlerts(prose: string): string {
  return prose.replace(/^([ \t]*>[ >]*)\[!(\w+)\](.*)$/gm, (_, quote: string, kind: string, title: string) => {
    return `${quote}${calloutLabel(kind, title)}\n${quote}`;
  });
}

const ATTRIBUTE = String.raw`(?:[#.][A-Za-z][\w.#-]*|(?:style|class|width|height|target|loading|align|title)=(?:"[^"{}\n]*"|'[^'{}\n]*'|[\w%-]+))`;
const ATTRIBUTE_LIST = new RegExp(String.raw`\{:[^{}\n]*\}|\{ ?${ATTRIBUTE}(?:,? +${ATTRIBUTE})* ?\}`, "g");

/** `{.class}`, `{: .note}` and the like go; `{#id}` stays as an anchor. */
export function dropAttributeLists(prose: string): string {
  return prose.replace(ATTRIBUTE_LIST, (list) => {
    const id = /[{ ]#([\w-]+)/.exec(list)?.[1];
    return id ? `<a id="${id}"/>` : "";
  });
}

const COMPONENT = /<(\/?)([A-Z]\w*)((?:\s(?:=>|[^<>]){0,2000})?\/?)>/g;

/**
 * Drops the tags of Vue and JSX components and keeps what they enclose, unless `render` gives other text.
 * A bare tag that is never closed is a type or placeholder, as in `List<String>`.
 */
export function dropComponents(prose: string, render?: (name: string, tag: string) => string | undefined): string {
  const closed = new Set(Array.from(prose.matchAll(/<\/([A-Z]\w*)>/g), (match) => match[1]));
  return prose.replace(COMPONENT, (tag, _slash: string, name: string, rest: string) => {
    if (!closed.has(name) && !rest.endsWith("/")) return tag;
    const title = name === "TabItem" ? (attributeOf(tag, "label") ?? attributeOf(tag, "value")) : undefined;
    return render?.(name, tag) ?? (title ? `\n\n${calloutLabel("", title)}\n\n` : "");
  });
}
