import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import PQueue from "p-queue";
import writeFileAtomic from "write-file-atomic";
import { messageOf } from "../../../shared/src/errors.ts";
import type { Origin, Source } from "../sources/schema.ts";
import type { Checkout } from "./checkout.ts";
import { fetchGit } from "./git.ts";
import { fetchNpm } from "./npm.ts";
import { NoAnswerError } from "./run-tool.ts";

const PARALLEL_DOWNLOADS = 6;

/** Downloads origins, several at once and each once, into `<data folder>/cache/checkouts`. */
export class Fetcher {
  readonly #sources: Source[];
  readonly #folder: string;
  readonly #offline: boolean;
  readonly #queue = new PQueue({ concurrency: PARALLEL_DOWNLOADS });
  readonly #started = new Map<string, Promise<Checkout>>();
  readonly #hosts = new Map<string, "answers" | "silent">();

  constructor(sources: Source[], dataFolder: string, offline: boolean) {
    this.#sources = sources;
    this.#folder = join(dataFolder, "cache", "checkouts");
    this.#offline = offline;
  }

  fetch({ origin }: Source): Promise<Checkout> {
    if ("local" in origin) return Promise.resolve({ root: origin.local, revision: "", date: "" });
    const root = this.#rootOf(origin);
    if (!this.#started.has(root))
      this.#started.set(
        root,
        this.#queue.add(() => this.#download(origin, root)),
      );
    return this.#started.get(root)!;
  }

  /** What the last download that finished left on disk. */
  held(origin: Origin): Checkout | undefined {
    const root = this.#rootOf(origin);
    const receipt = receiptOf(root);
    return existsSync(receipt) ? { ...(JSON.parse(readFileSync(receipt, "utf8")) as Checkout), root } : undefined;
  }

  async #download(origin: Exclude<Origin, { local: string }>, root: string): Promise<Checkout> {
    const held = this.held(origin);
    if (this.#offline)
      return held ?? Promise.reject(new Error("it has not been downloaded, and this build is offline"));
    try {
      const checkout = await ("npm" in origin
        ? fetchNpm(origin.npm, origin.ref, root, held)
        : this.#clone(origin.git, origin.ref, root));
      await writeFileAtomic(receiptOf(root), JSON.stringify({ revision: checkout.revision, date: checkout.date }));
      return checkout;
    } catch (error) {
      throw new Error(`the download failed: ${withoutCredentials(messageOf(error))}`);
    }
  }

  async #clone(url: string, ref: string, root: string): Promise<Checkout> {
    const host = URL.parse(url)?.host || url;
    if (this.#hosts.get(host) === "silent") throw new Error("the server did not answer");
    const sharing = this.#sources.filter((source) => this.#rootOf(source.origin) === root);
    try {
      const checkout = await fetchGit(url, ref, sharing, root);
      this.#hosts.set(host, "answers");
      return checkout;
    } catch (error) {
      if (error instanceof NoAnswerError && !this.#hosts.has(host)) this.#hosts.set(host, "silent");
      throw error;
    }
  }

  #rootOf(origin: Origin): string {
    const name = /([\w-]+?)(\.git)?\/?$/.exec(originLabel(origin))?.[1] ?? "origin";
    return join(
      this.#folder,
      `${name}-${createHash("sha256").update(JSON.stringify(origin)).digest("hex").slice(0, 8)}`,
    );
  }
}

// Inside the folder, so that it goes when the files go.
const receiptOf = (root: string): string => join(root, ".sap-docs-receipt");

function withoutCredentials(text: string): string {
  return text.replace(/(?<=:\/\/)[^/\s]*@/g, "").replace(/(:\/\/[^\s'?]*)\?[^\s']*/g, "$1");
}

/** What an artifact may say about an origin: no credentials and no path. */
export function originLabel(origin: Origin): string {
  if ("npm" in origin) return `npm:${origin.npm}`;
  const remote = "git" in origin && /^(https?|ssh|git):\/\/|^[\w.-]+@[\w.-]+:/.test(origin.git);
  return remote ? withoutCredentials(origin.git) : "local";
}
