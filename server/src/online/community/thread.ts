import { UserError } from "../../../../shared/src/errors.ts";
import type { LivePage } from "../../live/live-source.ts";
import { uniqueBy } from "../../live/partial-results.ts";
import { SiteError } from "../../live/site.ts";
import type { Call } from "../../tools/tool.ts";
import { communitySite } from "../sites.ts";
import { isMessageId, select, type Message } from "./liql.ts";
import { postOf } from "./search.ts";

const MAX_MESSAGES = 500;
const FIELDS = "id, subject, body, post_time, view_href, depth, author.login";

interface Thread {
  messages: Message[];
  caveats: string[];
}

/** The whole thread of a post or reply: the opening post, accepted answers, then the other replies by age. */
export async function fetchThread(messageId: string, call: Call): Promise<LivePage> {
  let thread = await readThread(messageId, call);
  if (thread.messages.length === 0) thread = await readThread(await rootOf(messageId, call), call);
  const messages = uniqueBy(thread.messages, (message) => message.id);
  const opening = messages.find((message) => message.depth === "0") ?? messages[0];
  const post = opening && postOf(opening, call.context);
  if (!post) throw noSuchPost(messageId);

  const replies = messages.filter((message) => message !== opening);
  replies.sort((a, b) => Number(b.is_solution) - Number(a.is_solution));
  const { htmlToMarkdown } = await import("../../live/html-to-markdown.ts");
  const section = (heading: string, { author, post_time, body }: Message): string => {
    const byline = [author?.login && `By ${author.login}`, post_time.slice(0, 10)].filter(Boolean).join(", ");
    return [heading, byline, htmlToMarkdown(body, post.url)].filter(Boolean).join("\n\n");
  };
  const parts = [...thread.caveats.map((caveat) => `> ${caveat}`), section(`# ${post.title}`, opening)];
  for (const reply of replies) parts.push(section(reply.is_solution ? "## Accepted answer" : "## Reply", reply));
  return {
    id: post.id,
    title: post.title,
    url: post.url,
    markdown: parts.join("\n\n"),
    metadata: {
      source: communitySite.id,
      sourceKind: "sap_community",
      postTime: post.postTime,
      replies: replies.length,
      solved: replies.some((reply) => reply.is_solution),
    },
  };
}

async function readThread(rootId: string, call: Call): Promise<Thread> {
  const read = async (fields: string, caveats: string[]): Promise<Thread> => {
    const statement = `SELECT ${fields} FROM messages WHERE topic.id = '${rootId}' ORDER BY post_time ASC LIMIT 100`;
    const { messages, more } = await select(statement, MAX_MESSAGES, call);
    return { messages, caveats: more ? [...caveats, `Only the first ${messages.length} posts are shown.`] : caveats };
  };
  try {
    return await read(`${FIELDS}, is_solution`, []);
  } catch (error) {
    // The service is not known to accept `is_solution` together with `topic.id`.
    if (!(error instanceof SiteError && /syntax|HTTP 400/i.test(error.reason))) throw error;
    return read(FIELDS, ["SAP Community did not say which answer was accepted."]);
  }
}

async function rootOf(replyId: string, call: Call): Promise<string> {
  const { messages } = await select(
    `SELECT id, conversation.id FROM messages WHERE id = '${replyId}' LIMIT 1`,
    1,
    call,
  );
  const rootId = messages[0]?.conversation?.id ?? "";
  if (!isMessageId(rootId)) throw noSuchPost(replyId);
  return rootId;
}

function noSuchPost(messageId: string): UserError {
  return new UserError(`SAP Community has no public post ${messageId}.`);
}
