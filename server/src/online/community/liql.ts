import { z } from "zod";
import { requestSite } from "../../live/client.ts";
import { jsonReader, listOf, looseText } from "../../live/json-reply.ts";
import type { Call } from "../../tools/tool.ts";
import { communitySite } from "../sites.ts";

const MAX_PAGES = 5;
const SAFE_CURSOR = /^[^'"\\\s]+$/;

const message = z
  .object({
    id: looseText,
    subject: looseText,
    body: looseText,
    teaser: looseText,
    search_snippet: looseText,
    post_time: looseText,
    view_href: looseText,
    depth: looseText,
    is_solution: z.boolean().catch(false),
    author: z.object({ login: looseText }).optional().catch(undefined),
    kudos: z
      .object({ sum: z.object({ weight: z.number() }) })
      .optional()
      .catch(undefined),
    conversation: z.object({ id: looseText }).optional().catch(undefined),
  })
  .refine(({ id, view_href, conversation }) => id || view_href || conversation);
export type Message = z.output<typeof message>;

const read = jsonReader(
  communitySite,
  z.object({ data: z.object({ items: listOf(message), next_cursor: looseText }) }),
  (json) => json.status !== "success" && (json.message || json.status),
);

export const liqlPath = (statement: string): string => `/api/2.0/search?q=${encodeURIComponent(statement)}`;

/** Follows the cursor until there are `wanted` messages. `more` tells whether some were left unread. */
export async function select(
  statement: string,
  wanted: number,
  call: Call,
): Promise<{ messages: Message[]; more: boolean }> {
  const messages: Message[] = [];
  let cursor = "";
  for (let page = 1; ; page++) {
    const path = liqlPath(cursor ? `${statement} CURSOR '${cursor}'` : statement);
    const { items, next_cursor: next } = (await requestSite(communitySite, { path, read }, call)).data;
    messages.push(...items);
    const more = next !== "" && next !== cursor && items.length > 0;
    if (!more || messages.length >= wanted || page === MAX_PAGES || !SAFE_CURSOR.test(next)) return { messages, more };
    cursor = next;
  }
}

/** The message that a link names: `.../qaq-p/123`, perhaps followed by a page or highlight. */
export function messageIdOf(url: URL): string | undefined {
  return /\/[a-z]{1,4}-p\/(\d{1,18})(?:\/|$)/.exec(url.pathname)?.[1];
}

export const isMessageId = (id: string): boolean => /^\d{1,18}$/.test(id);
