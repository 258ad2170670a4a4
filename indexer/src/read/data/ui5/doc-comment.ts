import type { Deprecation, Documented } from "../../../../../shared/src/datasets/ui5-api.ts";

const LINK = /\{@link\s+([^\s{}]+)([^{}]*)\}/g;
const VERSION = /\d+\.\d+(?:\.\d+)?/;
const CHAINING = /method chaining|for chaining/i;

/** What a comment in the type definitions of `owner` says, as Markdown. */
export function readComment(comment: string, owner: string): Documented {
  const [body = "", ...tagged] = `\n${comment}`.split(/\n(?=@[a-z])/);
  const tag = (name: string): string | undefined =>
    tagged.find((text) => text.startsWith(`@${name}`))?.slice(name.length + 1);
  const returns = tag("returns");
  const deprecated = tag("deprecated");
  const blocks = [body, returns && !CHAINING.test(returns) ? `Returns: ${returns.trim()}` : ""];
  return {
    description: blocks.map(asMarkdown).filter(Boolean).join("\n\n"),
    since: VERSION.exec(tag("since") ?? "")?.[0],
    deprecated: deprecated === undefined ? undefined : readDeprecation(deprecated.trim(), owner),
    experimental: tag("experimental") === undefined ? undefined : true,
    protected: tag("ui5-protected") === undefined ? undefined : true,
  };
}

function asMarkdown(text: string): string {
  const parts = text.split(/^ *(```\w*\n[^]*?\n *```)/m);
  return parts
    .map((part, at) =>
      (at % 2 === 1
        ? part.replace(/\n+/, "\n").replace(/\n\s+```$/, "\n```")
        : unwrap(part).replace(LINK, asLink)
      ).trim(),
    )
    .filter(Boolean)
    .join("\n\n");
}

function unwrap(prose: string): string {
  const lines = prose.split("\n").map((line) => line.trim());
  return lines
    .join("\n")
    .replace(/(?<=.)\n(?!\n|- )/g, " ")
    .replace(/\n{3,}/g, "\n\n");
}

function asLink(_link: string, target: string, label: string): string {
  const url = target.replace(/^fiori:/, "").replace(/^topic:/, "https://sdk.openui5.org/#/topic/");
  if (/^https?:/.test(url)) return `[${label.trim() || url}](${url})`;
  return label.trim() || `\`${target.replace(/^module:|^#|event:/g, "")}\``;
}

function readDeprecation(tag: string, owner: string): Deprecation {
  const opening = /^As of version (\d+(?:\.\d+)+)\S*\s*/i.exec(tag);
  // A label such as "Engine" hides the name that a reader needs here.
  const named = tag.slice(opening?.[0].length).replace(LINK, (link, target: string) => {
    if (/^(https?|topic|fiori):/.test(target)) return link;
    return `\`${target.replace(/^module:|event:/g, "").replace(/^(?:#\.?|(?=\.))/, (mark) => owner + mark.slice(-1))}\``;
  });
  const text = asMarkdown(named);
  const advice =
    /\b(?:use|using|require|replaced (?:by|with)|in favou?r of|moved to|superseded by)\b[^`".]{0,40}?[`"]([^`"]+)[`"]/i;
  const bare = /\b(?:use|require|replaced (?:by|with)) (?:the )?'?(sap(?:[./]\w+){2,})/i;
  const sentences = text
    .split(/(?<=\.) /)
    .filter((sentence) => !/\b(?:not|n't|never|no longer) (?:be )?us/i.test(sentence));
  const replacement = sentences.map((it) => (advice.exec(it) ?? bare.exec(it))?.[1]).find(Boolean);
  return { since: opening?.[1], text, replacement };
}
