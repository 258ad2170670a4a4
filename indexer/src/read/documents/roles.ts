import type { PageRole } from "../../../../shared/src/page.ts";

const BY_PATH: [RegExp, PageRole][] = [
  [/(^|[/_-])(what-?s-?new|release-?notes|change-?log)([/_-]|$)|(^|\/)releases\//i, "news"],
  [/(^|\/)glossary(-[\da-f]{7})?$/i, "glossary"],
  [/(^|\/)(sql-ref|di-ref|(api-)?references?|api)\//i, "reference"],
  [/(^|[/_-])(tutorials?|exercises?|walkthrough)\//i, "tutorial"],
  [/(^|\/)(examples?|samples?)\//i, "example"],
  [/(^|\/)cheat-?sheet$/i, "short-reference"],
];

const BY_TITLE: [RegExp, PageRole][] = [
  [/^(\d{4} )?what['’]s new\b|\brelease notes\b|^change ?log$/i, "news"],
  [/[([](deprecated|obsolete)[)\]]$|^(deprecated|obsolete):/i, "obsolete"],
  [/^glossary$/i, "glossary"],
  [/^(step \d+|tutorial|exercise \d+)\b|\btutorial$/i, "tutorial"],
  [/^examples?( \d+)?:/i, "example"],
];

/** The role that the title or path of a page suggests, else that of the nearest page above it that is news or a tutorial. */
export function roleOf(path: string, title: string, trail: string[]): PageRole | undefined {
  const suggested = (rules: [RegExp, PageRole][], text: string): PageRole | undefined =>
    rules.find(([pattern]) => pattern.test(text))?.[1];
  const inherited = trail
    .map((above) => suggested(BY_TITLE, above))
    .findLast((role) => role === "news" || role === "tutorial");
  return suggested(BY_TITLE, title) ?? suggested(BY_PATH, path) ?? inherited;
}
