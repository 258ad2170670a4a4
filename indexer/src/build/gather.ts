import type { Manifest } from "../../../shared/src/artifact/format.ts";
import { messageOf } from "../../../shared/src/errors.ts";
import type { Checkout } from "../fetch/checkout.ts";
import { originLabel, type Fetcher } from "../fetch/fetcher.ts";
import { ReaderThread } from "../read/reader-thread.ts";
import { warn } from "../report.ts";
import type { Source } from "../sources/schema.ts";
import type { IndexedSource } from "../write/index-writer.ts";
import type { PreviousIndex } from "./previous-index.ts";

const SHOWN_WARNINGS = 10;

export type Gathered = IndexedSource | Manifest["missing"][number];

/** Gives each source's content, in the order declared: fresh, else as it last was, else the reason why there is none. */
export async function* gather(sources: Source[], fetcher: Fetcher, previous?: PreviousIndex): AsyncGenerator<Gathered> {
  const reader = new ReaderThread();

  async function read(source: Source, checkout: Checkout): Promise<IndexedSource> {
    const result = await reader.read({ source, checkout });
    for (const warning of result.warnings.slice(0, SHOWN_WARNINGS)) warn(`${source.id}: ${warning}`);
    const unshown = result.warnings.length - SHOWN_WARNINGS;
    if (unshown > 0) warn(`${source.id}: ${unshown} more warnings`);
    if ("failure" in result) throw new Error(result.failure);
    const { id, title = id, licence, variants, sample, abapFlavor, products, weight } = source;
    const origin = originLabel(source.origin);
    const redistributable = source.redistributable && origin !== "local";
    const facts = { id, title, origin, revision: checkout.revision, date: result.date, licence, redistributable };
    return { facts: { ...facts, variants, sample, abapFlavor, products, weight }, ...result.content };
  }

  async function fallBack(source: Source, error: unknown): Promise<Gathered> {
    warn(`${source.id}: ${messageOf(error)}`);
    const reason = withoutAddresses(messageOf(error));
    const held = fetcher.held(source.origin);
    const old = previous?.source(source.id) ?? (held && (await read(source, held).catch(() => undefined)));
    return old
      ? { ...old, facts: { ...old.facts, stale: reason } }
      : { id: source.id, variants: source.variants, reason };
  }

  const pending = sources.map((source) =>
    fetcher
      .fetch(source)
      .then((checkout) => read(source, checkout))
      .catch((error: unknown) => fallBack(source, error)),
  );
  try {
    while (pending.length > 0) yield await pending.shift()!;
  } finally {
    await reader.close();
  }
}

/** The reason goes into the artifact, and from there to `/status`. */
function withoutAddresses(message: string): string {
  return message.replace(/'[^']*[\\/][^']*'|\S*(?::\/\/|@\S+:)\S+|(?<=^|\s)(?:[a-z]:)?[\\/]\S+/gi, "<address>");
}
