import { z } from "zod";
import type { Source } from "../sources/schema.ts";

const base = z.url({ protocol: /^https?$/ }).transform((url) => (url.endsWith("/") ? url : `${url}/`));

export const urlRuleSchema = z.discriminatedUnion("rule", [
  z.strictObject({ rule: z.literal("file"), base }),
  z.strictObject({
    rule: z.literal("site"),
    base,
    suffix: z.enum(["", "/", ".html"]).default(""),
    anchors: z.enum(["github", "mkdocs", "docsify", "none"]).default("github"),
  }),
  /** Each guide's folder and its path below `base`. Of several copies of a topic, the earliest guide's is kept. */
  z.strictObject({
    rule: z.literal("help"),
    base,
    guides: z
      .array(z.strictObject({ folder: z.string(), path: z.string().transform((path) => path.replace(/^\/|\/$/g, "")) }))
      .min(1),
  }),
  z.strictObject({ rule: z.literal("ui5-topic"), base }),
  z.strictObject({ rule: z.literal("ui5-sample"), base }),
]);

/** What is known of a page beyond its file name. */
export interface UrlHints {
  /** The page's place on its site, without extension; a folder's own page ends in a slash. */
  route: string;
  loio?: string;
  sample?: { id: string; entity: string };
}

export function pageUrl(source: Source, file: string, { route, loio, sample }: UrlHints): string {
  const { url } = source;
  if (url?.rule === "site") return url.base + encodePath(route) + (/(^|\/)$/.test(route) ? "" : url.suffix);
  if (url?.rule === "ui5-topic" && loio) return `${url.base}#/topic/${loio}`;
  if (url?.rule === "ui5-sample" && sample) return `${url.base}#/entity/${sample.entity}/sample/${sample.id}`;
  const guide = url?.rule === "help" && loio ? url.guides[guideIndex(source, file)] : undefined;
  return url && guide ? `${url.base}${guide.path}/${loio}.html` : fileUrl(source, file);
}

/** The position of the guide that holds `file`; past the end for a file in none. */
export function guideIndex({ url }: Source, file: string): number {
  const guides = url?.rule === "help" ? url.guides : [];
  const index = guides.findIndex(({ folder }) => folder === "" || file.startsWith(`${folder}/`));
  return index < 0 ? guides.length : index;
}

/** Where the file itself can be seen. Never a path of this machine. */
export function fileUrl({ id, origin, folder, url }: Source, file: string, revision?: string): string {
  if (url?.rule === "file") return new URL(`./${encodePath(file)}`, url.base).href;
  const repository = "git" in origin && GITHUB.exec(origin.git)?.[1];
  if (!repository) return `sap-docs://${id}/${encodePath(file)}`;
  const path = [revision || origin.ref, folder, file].join("/").replace(/\/{2,}/g, "/");
  return new URL(`https://github.com/${repository}/blob/${encodePath(path)}`).href;
}

const GITHUB = /^(?:\w+:\/\/)?(?:[^@/]+@)?github\.com[:/]([^/]+\/[^/]+?)(?:\.git)?\/?$/i;

export function sectionUrl({ url }: Source, page: string, anchor: string | undefined): string {
  const style = url?.rule === "site" ? url.anchors : undefined;
  if (!anchor || style === "none") return page;
  if (style === "docsify") return `${page}?id=${encodePath(anchor)}`;
  if (!page.includes("#")) return `${page}#${encodePath(anchor)}`;
  const [topic, part] = anchor.split("__");
  return url?.rule === "ui5-topic" && part ? `${page}.html%23${topic}/${encodePath(part)}` : page;
}

// Brackets too: they would end a Markdown link.
function encodePath(path: string): string {
  if (/^[\w./-]*$/.test(path)) return path;
  return encodeURI(path).replace(/[#?()]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
}
