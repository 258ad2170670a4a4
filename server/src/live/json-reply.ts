import { z } from "zod";
import type { Reply } from "./exchange.ts";
import { SiteError, type Site } from "./site.ts";

/** A field that the services may leave out, set to null or send as a number. */
export const looseText: z.ZodType<string> = z.union([z.string(), z.number().transform(String)]).catch("");

/** Skips odd entries, but not all of them: a changed format must not look like "no results". */
export function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .array(item.optional().catch(undefined))
    .refine((items) => items.length === 0 || items.some((it) => it !== undefined))
    .transform((items) => items.filter((it) => it !== undefined));
}

export function optionalListOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return listOf(item)
    .nullish()
    .transform((items) => items ?? []);
}

/** `complaintOf` finds the service's own error message in a reply with status 200. */
export function jsonReader<Value>(
  site: Site,
  schema: z.ZodType<Value>,
  complaintOf?: (json: Record<string, unknown>) => unknown,
): (reply: Reply) => Value {
  return ({ text }) => {
    const json = parseJson(site, text);
    const complaint = json && complaintOf?.(json as Record<string, unknown>);
    if (complaint) throw new SiteError(site, "rejected", `reported ${JSON.stringify(complaint).slice(0, 100)}`);
    const parsed = schema.safeParse(json);
    if (!parsed.success) throw new SiteError(site, "malformed", "sent data in an unknown format");
    return parsed.data;
  };
}

function parseJson(site: Site, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const start = text.trimStart()[0];
    const sent = !start ? "an empty reply" : start === "<" ? "a web page instead of data" : "malformed JSON";
    throw new SiteError(site, "malformed", `sent ${sent}`);
  }
}
