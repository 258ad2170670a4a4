import type { BrowserContext, Page } from "playwright";
import { UserError } from "../../../shared/src/errors.ts";
import { launchChromium } from "./chromium.ts";
import { networkFailure, PortalFailure, statusFailure } from "./failure.ts";
import { API_HEADERS, looksSignedOut, MAX_BODY_BYTES, type Reply } from "./reply.ts";
import { parseSessionState, type SessionState } from "./session-file.ts";
import type { Session } from "./session.ts";
import { callTimeoutMs, type NotesSettings } from "./settings.ts";
import { visit, type RenderedPage } from "./visit.ts";

/** Starts on first use with the session's cookies and closes when idle. */
export class HeadlessBrowser {
  readonly #settings: NotesSettings;
  readonly #session: Session;
  #profile?: Promise<BrowserContext>;
  /** Stays open on the portal, so that later requests need no page load. */
  #tab?: Page;
  #knownState?: SessionState;
  #lastJob: Promise<unknown> = Promise.resolve();
  #idleTimer?: NodeJS.Timeout;
  #closed = false;

  constructor(settings: NotesSettings, session: Session) {
    this.#settings = settings;
    this.#session = session;
  }

  get isOnPortal(): boolean {
    return this.#tab !== undefined;
  }

  /** Asks for `url` from inside a portal page, whose loading may renew the session. Once begun, it runs to its end. */
  request(url: string, signal: AbortSignal): Promise<Reply> {
    return this.#run(url, signal, async (profile) => {
      let reply = this.#tab && (await this.#fetchIn(this.#tab, url).catch(() => undefined));
      if (!reply || looksSignedOut(reply, this.#settings)) {
        reply = await this.#fetchIn(await this.#openTab(profile, url), url);
      }
      if (reply.status === 200 && !looksSignedOut(reply, this.#settings)) await this.#handCookiesBack(profile);
      return reply;
    });
  }

  /** `read` throws unless the page is the one wanted; only then are the browser's cookies trusted. */
  read<Result>(url: string, signal: AbortSignal, read: (page: RenderedPage) => Result): Promise<Result> {
    return this.#run(url, signal, async (profile) => {
      const page = await profile.newPage();
      const close = (): Promise<void> => page.close().catch(() => {});
      signal.addEventListener("abort", close);
      try {
        signal.throwIfAborted();
        const result = read(await visit(page, url, this.#settings));
        await this.#handCookiesBack(profile);
        return result;
      } finally {
        signal.removeEventListener("abort", close);
        await close();
      }
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#stop();
  }

  #run<Result>(url: string, signal: AbortSignal, job: (profile: BrowserContext) => Promise<Result>): Promise<Result> {
    const done = this.#lastJob.then(async () => {
      signal.throwIfAborted();
      clearTimeout(this.#idleTimer);
      // A page that spins blocks calls that have no timeout of their own.
      const watchdog = setTimeout(() => void this.#stop(), callTimeoutMs(this.#settings)).unref();
      try {
        return await job(await this.#start());
      } catch (error) {
        if (error instanceof PortalFailure && error.kind === "expired") await this.#stop();
        throw error instanceof UserError ? error : networkFailure(error, url);
      } finally {
        clearTimeout(watchdog);
        const { browserIdleMs } = this.#settings;
        if (browserIdleMs > 0) this.#idleTimer = setTimeout(() => void this.#stop(), browserIdleMs).unref();
      }
    });
    this.#lastJob = done.catch(() => {});
    return done;
  }

  async #start(): Promise<BrowserContext> {
    let profile = await this.#profile?.catch(() => undefined);
    if (this.#closed) throw new UserError("The SAP session changed during this call. Try again.");
    if (!profile?.browser()?.isConnected()) profile = await (this.#profile = this.#launch());
    if (this.#knownState !== this.#session.state) {
      await profile.clearCookies();
      await profile.addCookies((this.#knownState = this.#session.state).cookies);
    }
    return profile;
  }

  async #launch(): Promise<BrowserContext> {
    const browser = await launchChromium(this.#settings, "headless");
    this.#knownState = this.#session.state;
    return browser.newContext({ storageState: this.#knownState, acceptDownloads: false }).catch(async () => {
      await browser.close();
      throw new PortalFailure("expired", "The browser refused the saved cookies.");
    });
  }

  async #openTab(profile: BrowserContext, url: string): Promise<Page> {
    const { probeUrl } = this.#settings;
    const { origin } = new URL(url);
    this.#tab = undefined;
    await Promise.all(profile.pages().map((page) => page.close()));
    const tab = await profile.newPage();
    // A page may only ask its own origin.
    const { status } = await visit(tab, new URL(probeUrl).origin === origin ? probeUrl : origin, this.#settings);
    if (status >= 500) throw statusFailure(status, url);
    return (this.#tab = tab);
  }

  async #stop(): Promise<void> {
    const stopping = this.#profile;
    this.#profile = this.#tab = undefined;
    await stopping?.then((profile) => profile.browser()?.close()).catch(() => {});
  }

  async #handCookiesBack(profile: BrowserContext): Promise<void> {
    this.#session.accept(parseSessionState({ cookies: await profile.cookies() })!.cookies);
    this.#knownState = this.#session.state;
  }

  async #fetchIn(tab: Page, url: string): Promise<Reply> {
    const given = { url, headers: API_HEADERS, timeoutMs: this.#settings.apiTimeoutMs, maxLength: MAX_BODY_BYTES };
    return tab.evaluate(async ({ url, headers, timeoutMs, maxLength }) => {
      const response = await fetch(url, { headers, redirect: "manual", signal: AbortSignal.timeout(timeoutMs) });
      // A page is not told where a redirect leads. The plain request found that it leads to the login.
      const status = response.type === "opaqueredirect" ? 401 : response.status;
      return { url, status, body: (await response.text()).slice(0, maxLength) };
    }, given);
  }
}
