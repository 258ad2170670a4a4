import type { FC } from "hono/jsx";
import type { SourceInfo } from "../../../shared/src/artifact/format.ts";
import type { Form } from "./urls.ts";

const FLAVOURS = { auto: "From the query", standard: "Standard ABAP", cloud: "ABAP Cloud" };

export const SearchForm: FC<{ form: Form; sources: SourceInfo[] }> = ({ form, sources }) => (
  <form action="/" role="search">
    <div class="ask">
      <input
        type="search"
        name="q"
        value={form.query}
        aria-label="Search the documentation"
        aria-keyshortcuts="/"
        placeholder="A question, a name or an error text"
        maxlength={2000}
        autofocus={!form.query && form.sources.length > 0}
        autocapitalize="off"
        spellcheck={false}
      />
      <button class="primary">Search</button>
    </div>
    <details class="filters">
      <summary>Filters: {describeFilters(form, sources)}</summary>
      <div class="card">
        <fieldset class="sources">
          <legend>Only these sources</legend>
          {sources
            .filter(({ pages }) => pages > 0)
            .sort((a, b) => a.title.localeCompare(b.title))
            .map(({ id, title }) => (
              <label>
                <input type="checkbox" name="source" value={id} checked={form.sources.includes(id)} /> {title}
              </label>
            ))}
        </fieldset>
        <div class="options">
          <label>
            ABAP edition{" "}
            <select name="flavor">
              {Object.entries(FLAVOURS).map(([value, name]) => (
                <option value={value} selected={value === form.abapFlavor}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          <label>
            <input type="checkbox" name="samples" value="no" checked={!form.includeSamples} /> Leave out samples
          </label>
          <button>Apply</button>
        </div>
      </div>
    </details>
  </form>
);

function describeFilters({ sources: chosen, abapFlavor, includeSamples }: Form, sources: SourceInfo[]): string {
  const titles = sources.filter(({ id }) => chosen.includes(id)).map(({ title }) => title);
  return [
    titles.length > 3 ? `${titles.length} sources` : titles.join(", ") || "all sources",
    ...(abapFlavor === "auto" ? [] : [FLAVOURS[abapFlavor]]),
    ...(includeSamples ? [] : ["no samples"]),
  ].join(" · ");
}
