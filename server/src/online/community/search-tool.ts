import { fitting } from "../../code/reply-size.ts";
import { coverage, queryWords } from "../../live/query-words.ts";
import { MAX_REPLY_CHARACTERS, type Call } from "../../tools/tool.ts";
import { searchPosts, type PostSearch } from "./search.ts";

const MAX_SNIPPET = 1000;
const ALL_SNIPPETS = 9000;
const MIN_CANDIDATES = 30;
const RESULTS_BUDGET = MAX_REPLY_CHARACTERS - 5000;

const dateFormat = new Intl.DateTimeFormat("en-US", { dateStyle: "medium", timeZone: "UTC" });
const readableDate = (day: string): string => (Date.parse(day) ? dateFormat.format(Date.parse(day)) : "");

/** Ordered by the query's words in the title, then in the excerpt, then by kudos, then newest first. */
export async function searchCommunity({ query, limit, minKudos }: PostSearch, call: Call): Promise<object> {
  const found = await searchPosts({ query, limit: Math.max(limit, MIN_CANDIDATES), minKudos }, call);
  const words = queryWords(query);
  const posts = found.posts
    .map((post) => ({ ...post, inTitle: coverage(words, post.title), inText: coverage(words, post.snippet) }))
    .sort(
      (a, b) =>
        b.inTitle - a.inTitle || b.inText - a.inText || b.likes - a.likes || b.postTime.localeCompare(a.postTime),
    )
    .slice(0, limit);

  const snippetLength = Math.min(MAX_SNIPPET, ALL_SNIPPETS / posts.length);
  const all = posts.map(({ id, title, url, snippet, inTitle, postTime, likes, author }, at) => ({
    id,
    title,
    url,
    snippet: snippet.slice(0, snippetLength),
    score: Number(inTitle.toFixed(2)),
    metadata: { source: "community", postTime: readableDate(postTime), likes, author, rank: at + 1 },
  }));
  const results = fitting(all, RESULTS_BUDGET);

  const notes = [...found.notes];
  if (results.length < posts.length) notes.push(`Only ${results.length} of ${posts.length} posts fit into one answer.`);
  if (posts.length === 0 && minKudos > 0) notes.push("Posts without enough kudos were left out; try minKudos 0.");
  return { results, requestUrl: found.requestUrl, ...(notes.length > 0 && { notes }) };
}
