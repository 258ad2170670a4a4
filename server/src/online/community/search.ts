import type { Context } from "../../context.ts";
import { htmlToText } from "../../live/html-text.ts";
import { partialResults, uniqueBy } from "../../live/partial-results.ts";
import { queryWords } from "../../live/query-words.ts";
import { linkedUrl } from "../../live/site.ts";
import type { Call } from "../../tools/tool.ts";
import { communitySite } from "../sites.ts";
import { isMessageId, liqlPath, messageIdOf, select, type Message } from "./liql.ts";

export const ID_PREFIX = "community-";
const MAX_WORDS = 8;
const MAX_REQUIRED_WORDS = 4;
const FIELDS = "id, subject, search_snippet, post_time, view_href, kudos.sum(weight), author.login";

export interface Post {
  id: string;
  title: string;
  url: string;
  snippet: string;
  postTime: string;
  likes: number;
  author?: string;
}

export interface PostSearch {
  query: string;
  limit: number;
  minKudos: number;
}

/** One `MATCHES` takes any of its words and the newest posts win, so a second statement demands the longest words. */
export function statementsFor({ query, limit, minKudos }: PostSearch): { broad: string; narrow?: string } | undefined {
  const words = queryWords(query).toSorted((a, b) => b.length - a.length);
  if (words.length === 0) return undefined;
  const matching = (text: string): string => `(subject MATCHES '${text}' OR body MATCHES '${text}')`;
  const floor = minKudos > 0 ? ` AND kudos.sum(weight) >= ${minKudos}` : "";
  const statement = (condition: string): string =>
    `SELECT ${FIELDS} FROM messages WHERE ${condition} AND depth = 0${floor} LIMIT ${limit}`;
  return {
    broad: statement(matching(words.slice(0, MAX_WORDS).join(" "))),
    narrow: words.length > 1 ? statement(words.slice(0, MAX_REQUIRED_WORDS).map(matching).join(" AND ")) : undefined,
  };
}

export async function searchPosts(
  search: PostSearch,
  call: Call,
): Promise<{ posts: Post[]; notes: string[]; requestUrl?: string }> {
  const statements = statementsFor(search);
  if (!statements) return { posts: [], notes: ["SAP Community not searched: the query has no words."] };
  const run = async (statement: string): Promise<Message[]> => (await select(statement, search.limit, call)).messages;
  const { items, notes } = await partialResults({
    ...(statements.narrow && { "posts with all of the words": run(statements.narrow) }),
    "posts with any of the words": run(statements.broad),
  });
  const posts = items.flatMap((item) => postOf(item, call.context) ?? []);
  const requestUrl = communitySite.publicOrigin + liqlPath(statements.broad);
  return { posts: uniqueBy(posts, (post) => post.id), notes, requestUrl };
}

export function postOf(message: Message, context: Context): Post | undefined {
  const link = message.view_href ? linkedUrl(communitySite, message.view_href, context) : undefined;
  const id = isMessageId(message.id) ? message.id : link && messageIdOf(link);
  if (!id) return undefined;
  return {
    id: ID_PREFIX + id,
    // A subject is text with entities: a `<fs>` in it is no tag.
    title: htmlToText(message.subject.replaceAll("<", "&lt;")).slice(0, 200),
    url: link?.href ?? `${communitySite.publicOrigin}/t5/-/-/m-p/${id}`,
    snippet: htmlToText(message.search_snippet || message.teaser),
    postTime: /^\d{4}-\d\d-\d\d/.exec(message.post_time)?.[0] ?? "",
    likes: message.kudos?.sum.weight ?? 0,
    author: message.author?.login.slice(0, 80) || undefined,
  };
}
