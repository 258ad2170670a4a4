import type { FC } from "hono/jsx";
import type { SourceInfo } from "../../../shared/src/artifact/format.ts";
import type { Status } from "../status.ts";
import type { ClientSetup } from "./client-setups.ts";
import { Notice, WithCode } from "./layout.tsx";
import { EMPTY_FORM, searchUrl } from "./urls.ts";

interface HomeProps {
  status: Status;
  sources: SourceInfo[];
  endpoint: string;
  setups: ClientSetup[];
}

const count = (number: number, noun: string): string =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export const Home: FC<HomeProps> = ({ status, sources, endpoint, setups }) => {
  const pages = sources.reduce((sum, source) => sum + source.pages, 0);
  return (
    <>
      <h1>SAP documentation, for you and your assistant</h1>
      {status.index && (
        <p class="lead">
          {count(pages, "page")} from {count(sources.length, "source")}, indexed on {status.index.builtAt.slice(0, 10)}.
          What you search for here stays on this server.
        </p>
      )}
      {status.building && !status.index ? (
        <Notice text={`The index is being built (${status.building}). Reload in a moment.`} />
      ) : (
        status.problems.map((problem) => <Notice text={problem} />)
      )}
      <section id="connect">
        <h2>Connect an assistant</h2>
        <p>Any MCP client can use this address, over Streamable HTTP.</p>
        <Copyable text={endpoint} name="the address" />
        <div class="card clients">
          {setups.map(({ client, where, text }, at) => (
            <details name="client" open={at === 0}>
              <summary>{client}</summary>
              <p>
                <WithCode text={where} />
              </p>
              {text && <Copyable text={text} name={`the set-up for ${client}`} />}
            </details>
          ))}
        </div>
      </section>
      <section id="sources">
        <h2>Sources</h2>
        <SourceTable sources={sources} missing={status.missing} />
      </section>
    </>
  );
};

// The script shows the button where it can work.
const Copyable: FC<{ text: string; name: string }> = ({ text, name }) => (
  <div class="copyable">
    <pre tabindex={0}>{text}</pre>
    <button type="button" aria-label={`Copy ${name}`} aria-live="polite" hidden>
      Copy
    </button>
  </div>
);

const SourceTable: FC<{ sources: SourceInfo[]; missing: Status["missing"] }> = ({ sources, missing }) => (
  <table class="source-table">
    <thead>
      <tr>
        <th>Source</th>
        <th>Size</th>
        <th>As of</th>
        <th>Licence</th>
      </tr>
    </thead>
    <tbody>
      {sources.map(({ id, title, pages, records, date, revision, licence, stale }) => (
        <tr>
          <td>
            {pages > 0 ? <a href={searchUrl({ ...EMPTY_FORM, sources: [id] })}>{title}</a> : title}
            <small>{stale ? `${id} · not updated: ${stale}` : id}</small>
          </td>
          <td>{pages > 0 ? count(pages, "page") : count(records, "record")}</td>
          <td>
            <time title={revision}>{date}</time>
          </td>
          <td>{licence}</td>
        </tr>
      ))}
      {missing.map(({ id, reason }) => (
        <tr>
          <td colspan={4}>
            {id}
            <small>Missing: {reason}</small>
          </td>
        </tr>
      ))}
    </tbody>
  </table>
);
