import type { FC } from "hono/jsx";
import type { SourceInfo } from "../../../shared/src/artifact/format.ts";
import { excerpter } from "../search/excerpt.ts";
import type { Findings } from "../search/hit.ts";
import { highlighter, type Stretch } from "./highlight.ts";
import { Notice, SourceLine } from "./layout.tsx";
import { MOST_HITS, readerUrl, searchUrl, type Form } from "./urls.ts";

const PASSAGE_CHARACTERS = 320;
/** Each link repeats the query, and a pasted text would make the page huge. */
const MAX_CARRIED_CHARACTERS = 500;

export const Results: FC<{ form: Form; findings: Findings; sources: SourceInfo[] }> = ({ form, findings, sources }) => {
  const { hits, notes } = findings;
  const [excerpt, highlight] = [excerpter(form.query), highlighter(form.query)];
  const carried = form.query.length > MAX_CARRIED_CHARACTERS ? undefined : form;
  return (
    <>
      <h1 class="count">{hits.length === 1 ? "1 result" : `${hits.length || "No"} results`}</h1>
      {notes.map((note) => (
        <Notice text={note} />
      ))}
      <ol class="hits">
        {hits.map(({ id, title, url, snippet, source }, at) => (
          <li id={`hit-${at + 1}`}>
            <h2>
              <a href={readerUrl(id, carried)}>{title}</a>
            </h2>
            <SourceLine source={sources.find((it) => it.id === source)} url={url} />
            <p class="passage">{highlight(excerpt(snippet, PASSAGE_CHARACTERS)).map(marked)}</p>
          </li>
        ))}
      </ol>
      {hits.length === form.k && form.k < MOST_HITS && (
        <a class="button" href={`${searchUrl({ ...form, k: MOST_HITS })}#hit-${form.k}`}>
          More results
        </a>
      )}
    </>
  );
};

const marked = ({ text, marked }: Stretch) => (marked ? <mark>{text}</mark> : text);
