import { decodeEntities } from "./tokenizer.ts";

export interface Tag {
  name: string;
  isClosing: boolean;
  source: string;
}

export const BLOCK_TAGS: Set<string> = new Set(
  "p div dl dt dd details summary hr h1 h2 h3 h4 h5 h6 caption figure figcaption section center pre".split(" "),
);
const OTHER_TAGS = `a b i u s em strong code tt kbd samp var span sub sup small big font mark del ins cite abbr br wbr img
  picture source video iframe button input nobr table thead tbody tfoot colgroup col tr td th ul ol li blockquote`;
const KNOWN_TAGS = new Set([...BLOCK_TAGS, ...OTHER_TAGS.split(/\s+/)]);

/** Nothing for what only looks like HTML, such as the placeholder `<your-name>` or the type in `List<String>`. */
export function parseTag(source: string): Tag | undefined {
  const [, slash, written = ""] = /^<(\/?)([\w:-]+)/.exec(source) ?? [];
  const name = /^[A-Z][a-z]/.test(written) ? written : written.toLowerCase();
  return KNOWN_TAGS.has(name) ? { name, isClosing: slash === "/", source } : undefined;
}

export function attributeOf(tag: string, name: string): string | undefined {
  if (!tag.includes(name)) return undefined;
  const match = new RegExp(`\\s${name} ?= ?(?:"([^"]*)"|'([^']*)'|([^\\s>"']+))`).exec(tag);
  return match ? decodeEntities(match[1] ?? match[2] ?? match[3]!) : undefined;
}
