import MarkdownIt from "markdown-it";
import { isWebUrl } from "./urls.ts";

const parser = new MarkdownIt({ html: false });
const { rules } = parser.renderer;
const { escapeHtml } = parser.utils;

// A cell of a Markdown table has no other way to break a line.
rules.text = (tokens, at) => escapeHtml(tokens[at]!.content).replace(/&lt;br ?\/?&gt;/gi, "<br>");
// Loading an image would tell its host what is being read here.
rules.image = (tokens, at) => `<span class="image">Image: ${escapeHtml(tokens[at]!.content || "untitled")}</span>`;
// What scrolls sideways must be reachable by keyboard.
rules.table_open = () => '<div class="scrolls" tabindex="0"><table>';
rules.table_close = () => "</table></div>";
rules.fence = rules.code_block = (tokens, at) =>
  `<pre tabindex="0"><code>${escapeHtml(tokens[at]!.content)}</code></pre>`;
// Without the `style` that aligns a column, which the page's policy forbids.
rules.th_open = rules.td_open = (tokens, at) => `<${tokens[at]!.tag}>`;

/**
 * HTML in `markdown` stays text. `linkTo` gives the target for each web link; other links lead nowhere.
 * `dropTitle` leaves out a heading at the very start.
 */
export function renderMarkdown(markdown: string, linkTo: (url: string) => string, dropTitle: boolean): string {
  const tokens = parser.parse(markdown, {});
  if (dropTitle && tokens[0]?.type === "heading_open") tokens.splice(0, 3);
  for (const token of tokens.flatMap(({ children }) => children ?? [])) {
    if (token.type !== "link_open") continue;
    const url = String(token.attrGet("href"));
    token.attrs = isWebUrl(url) ? [["href", linkTo(url)]] : null;
  }
  return parser.renderer.render(tokens, parser.options, {});
}
