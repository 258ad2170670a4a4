import { readFileSync } from "node:fs";
import { z } from "zod";
import { messageOf, UserError } from "../../shared/src/errors.ts";

const answerSchema = z.union([
  z.object({ doc: z.string(), anchors: z.array(z.string()).optional() }),
  z.object({ contains: z.string() }),
]);
const querySchema = z.object({
  query: z.string(),
  kind: z.string().default("unlabelled"),
  gold: z.array(answerSchema).default([]),
  /** Only a source that mcp-sap-docs lacks answers it. */
  addedSource: z.boolean().default(false),
});

export type LabelledQuery = z.output<typeof querySchema>;

/** One JSON object to a line. */
export function readQueries(file: string): LabelledQuery[] {
  const lines = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file)).split("\n");
  const queries = lines.flatMap((line, at) => {
    try {
      return line.trim() ? [querySchema.parse(JSON.parse(line))] : [];
    } catch (error) {
      throw new UserError(
        `${file}, line ${at + 1}: ${error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error)}`,
      );
    }
  });
  if (queries.length === 0) throw new UserError(`${file} has no queries.`);
  return queries;
}

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]/g, "");

/** Both editions of an ABAP page, and a SAP Help topic in any folder, are the same answer. */
function topicOf(pageId: string): string {
  const [, source = "", ...path] = pageId.toLowerCase().split("/");
  const name = path.join("/").replace(/\.mdx?$/, "");
  return `${source.replace(/^abap-docs-.*/, "abap-docs")}/${/-([0-9a-f]{7})$/.exec(name)?.[1] ?? name}`;
}

export function answers(id: string, { gold }: LabelledQuery): boolean {
  const [page = "", slug = ""] = id.split("#");
  const slugs = [slug, slug.replace(/-\d+$/, "")].map(lettersOf);
  return gold.some((answer) => {
    if ("contains" in answer) return lettersOf(id).includes(lettersOf(answer.contains));
    return topicOf(answer.doc) === topicOf(page) && (answer.anchors?.some((anchor) => slugs.includes(anchor)) ?? true);
  });
}
