import { statSync } from "node:fs";
import { Shelf } from "../../../shared/src/artifact/shelf.ts";
import { messageOf, UserError } from "../../../shared/src/errors.ts";
import type { Context, Service } from "../context.ts";
import { DocsIndex } from "./docs-index.ts";

const POLL_MS = 1000;
const NO_INDEX =
  "There is no index yet. Build one with `sap-docs index` (in a checkout: `npm run build:index`), " +
  "or install one with `sap-docs pull`.";

/** Holds the index being served, and swaps in a newly published one unless that is refused. */
export class IndexHolder {
  index?: DocsIndex;
  /** Why there is no index, or why the newest one was refused. */
  problem?: string;
  /** Progress of a build that this process started. */
  building?: string;
  /** Runs on a new index before it serves; an exception refuses it. */
  prepare?: (index: DocsIndex) => void;
  readonly #context: Context;
  readonly #timer: NodeJS.Timeout;
  #seen?: string;

  constructor(context: Context) {
    this.#context = context;
    this.refresh();
    // Polled, because file events do not cross container mounts.
    this.#timer = setInterval(() => this.refresh(), POLL_MS).unref();
  }

  require(): DocsIndex {
    if (this.index) return this.index;
    throw new UserError(this.building ? `The index is being built (${this.building}). Try again soon.` : this.problem);
  }

  refresh(): void {
    const { settings, log } = this.#context;
    try {
      const file = settings.indexFile ?? this.#published();
      if (!file) throw new UserError(NO_INDEX);
      const stats = statSync(file, { throwIfNoEntry: false });
      const identity = [file, stats?.ino, stats?.size, stats?.mtimeMs].join();
      if (identity === this.#seen) return;
      this.#seen = identity;
      const index = new DocsIndex(file, settings.variant);
      this.prepare?.(index);
      if (this.index || this.problem) log.info(`Now serving index ${index.manifest.contentVersion}`);
      this.index = index;
      this.problem = undefined;
    } catch (error) {
      const problem = error instanceof UserError ? error.message : "The index cannot be read; see the server's log.";
      if (problem !== this.problem && (this.index || !(error instanceof UserError))) log.error(messageOf(error));
      this.problem = problem;
    }
  }

  close(): void {
    clearInterval(this.#timer);
  }

  /** A full index can serve every variant. */
  #published(): string | undefined {
    const { dataFolder, variant } = this.#context.settings;
    return new Shelf(dataFolder, variant).currentFile ?? new Shelf(dataFolder, "sap-docs").currentFile;
  }
}

export const indexHolder: Service<IndexHolder> = {
  create: (context) => new IndexHolder(context),
  close: (holder) => holder.close(),
};
