import { UserError } from "../../../shared/src/errors.ts";
import type { Context } from "../context.ts";
import { cookieHeader, withSetCookies } from "./cookies.ts";
import { isFailure, PortalFailure } from "./failure.ts";
import type { HeadlessBrowser } from "./headless-browser.ts";
import { plainRequest } from "./plain-request.ts";
import { API_HEADERS, isHtmlInsteadOfJson, looksSignedOut, STUB_MARKER, type Reply } from "./reply.ts";
import type { SavedSession } from "./session-file.ts";
import { Session } from "./session.ts";
import type { NotesSettings } from "./settings.ts";
import type { RenderedPage } from "./visit.ts";

/** One call's time at the head of the queue. */
export interface Turn {
  signal: AbortSignal;
  /** The caller's deadline is shorter than a browser needs to start and load a page. */
  quick?: boolean;
}

/** The support portal as one login sees it. A new login gets a new one, so nothing of the old carries over. */
export class Portal {
  readonly context: Context;
  readonly settings: NotesSettings;
  readonly session: Session;
  #browser?: Promise<HeadlessBrowser>;
  /** A browser was asked to sign in too, so starting another is of no use. */
  #provenExpired = false;
  #renewal?: Promise<unknown>;

  constructor(context: Context, saved: SavedSession) {
    this.context = context;
    this.settings = context.settings.notes;
    this.session = new Session(context, saved);
  }

  /** A plain request first; if the portal takes it for signed out, the same from a browser. */
  async request(url: string, { signal, quick }: Turn): Promise<Reply> {
    const { cookies } = this.session.state;
    const headers = { ...API_HEADERS, cookie: await cookieHeader(cookies, url) };
    const reply = await plainRequest(url, { headers }, { context: this.context, signal });
    if (looksSignedOut(reply, this.settings)) {
      if (this.#provenExpired) throw new PortalFailure("expired");
      if (!quick || (await this.#browser)?.isOnPortal) return this.#requestInBrowser(url, signal);
      this.#renewForNextCall(url);
      throw new PortalFailure("expired", "sap_notes_search may still be able to renew it.");
    }
    if (reply.status < 500) {
      this.session.accept(await withSetCookies(this.session.state.cookies, reply.headers!.getSetCookie(), url));
    }
    if (reply.status === 200) this.#provenExpired = false;
    return reply;
  }

  async readPage<Result>(url: string, signal: AbortSignal, read: (page: RenderedPage) => Result): Promise<Result> {
    return (await this.#useBrowser()).read(url, signal, read);
  }

  async close(): Promise<void> {
    await Promise.all([this.session.save(), this.#browser?.then((browser) => browser.close())]);
  }

  #renewForNextCall(url: string): void {
    if (this.context.transport === "cli" || this.#renewal) return;
    this.#renewal = this.#requestInBrowser(url, new AbortController().signal)
      .catch(() => {})
      .finally(() => (this.#renewal = undefined));
  }

  async #requestInBrowser(url: string, signal: AbortSignal): Promise<Reply> {
    try {
      const reply = await (await this.#useBrowser()).request(url, signal);
      // The portal's pages open, so this is no login stub: web applications answer unknown paths with their shell.
      if (isHtmlInsteadOfJson(reply) && !reply.body.includes(STUB_MARKER)) {
        throw new PortalFailure("changed", "It sent a page where JSON was due.");
      }
      if (looksSignedOut(reply, this.settings)) throw new PortalFailure("expired");
      return reply;
    } catch (error) {
      if (isFailure(error, "expired")) this.#provenExpired = true;
      if (error instanceof PortalFailure || !(error instanceof UserError)) throw error;
      throw new PortalFailure("expired", `A browser could not try to renew it: ${error.message}`);
    }
  }

  #useBrowser(): Promise<HeadlessBrowser> {
    return (this.#browser ??= import("./headless-browser.ts").then(
      ({ HeadlessBrowser }) => new HeadlessBrowser(this.settings, this.session),
    ));
  }
}
