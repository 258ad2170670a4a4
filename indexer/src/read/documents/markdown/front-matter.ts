import { isMap, isScalar, parseDocument } from "yaml";

/** The fields that hold a single value. */
export type FrontMatter = Partial<Record<string, string>>;

const FRONT_MATTER = /^\s*---[ \t]*\n((?:[\w#][^]{0,20000}?\n)??|\s[^]{0,20000}?\n)---[ \t]*(?:\n|$)/;

export function withoutFrontMatter(text: string): string {
  return text.slice(FRONT_MATTER.exec(text)?.[0].length ?? 0);
}

/** Faulty YAML gives the fields that can be made out, as site generators are lenient too. */
export function splitFrontMatter(text: string): { fields: FrontMatter; body: string } {
  const match = FRONT_MATTER.exec(text);
  const contents = match && parseDocument(match[1]!, { schema: "failsafe", uniqueKeys: false }).contents;
  // Prose between two rules is no front matter.
  if (!match || (contents && !isMap(contents))) return { fields: {}, body: text };
  const entries = (contents?.items ?? []).flatMap(({ key, value }) =>
    isScalar(key) && isScalar(value) ? [[String(key.value), String(value.value ?? "").trim()]] : [],
  );
  return { fields: Object.fromEntries(entries), body: text.slice(match[0].length) };
}
