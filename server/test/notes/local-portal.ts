import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { serve } from "@hono/node-server";
import { Hono, type Context } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import * as content from "./portal-content.ts";

/** Only the tests' Chromium resolves it. */
export const LOGIN_HOST = "accounts.test";
export const ACCOUNT = { user: "S0000000001", password: "correct horse battery", code: "246810" };

type Handler = (c: Context) => Response | undefined | Promise<Response | undefined>;

/**
 * SAP's support portal, its login host and Coveo, on this machine. The first two both set a JSESSIONID. Coveo shares
 * the portal's host name on another port, so a client that let its cookie jar decide would send it the cookies.
 */
export class LocalPortal {
  readonly portalSessions = new Set<string>();
  readonly loginSessions = new Set<string>();
  readonly tokens = new Set<string>();
  requests: { path: string; query: Record<string, string>; headers: Record<string, string>; body: string }[] = [];
  /** By path. A handler that gives nothing leaves the answer to the portal. */
  overrides: Record<string, Handler> = {};
  results = content.searchResults;
  origin = "";
  readonly sessionFile: string;
  readonly #folder: string;
  readonly #servers: Server[] = [];
  #coveoOrigin = "";

  private constructor(folder: string) {
    this.#folder = folder;
    this.sessionFile = join(folder, "session.json");
  }

  /** `folder` takes the session file. Call `signIn`, and give a server `env`. */
  static async start(folder: string): Promise<LocalPortal> {
    const portal = new LocalPortal(folder);
    portal.origin = await portal.#listen(portal.#portalRoutes().route("/saml2/idp", portal.#loginRoutes()));
    portal.#coveoOrigin = await portal.#listen(portal.#coveoRoutes());
    return portal;
  }

  /** Every address of the portal, and neither a browser nor another live service. */
  get env(): Record<string, string> {
    return {
      SAP_DOCS_OFFLINE: "false",
      SAP_DOCS_LIVE_SOURCES: "none",
      SAP_STATE_PATH: this.sessionFile,
      SAP_CHROMIUM_PATH: join(this.#folder, "no-browser"),
      SAP_NOTE_URL: `${this.origin}/notes/{id}`,
      SAP_NOTE_API_URL: `${this.origin}/detail?q={id}`,
      SAP_SEARCH_URL: `${this.origin}/search?q={query}`,
      SAP_PROBE_URL: `${this.origin}/notes/${content.NOTE}`,
      SAP_COVEO_TOKEN_URL: `${this.origin}/token`,
      SAP_COVEO_SEARCH_URL: `${this.#coveoOrigin}/rest/search/v2?organizationId=local`,
      NO_PROXY: `127.0.0.1,${LOGIN_HOST}`,
    };
  }

  /** Saves a new session as Playwright does, and gives the portal's cookie. */
  signIn(): string {
    const cookie = (domain: string, value: string): object => {
      return {
        name: "JSESSIONID",
        value,
        domain,
        path: "/",
        expires: -1,
        httpOnly: true,
        secure: false,
        sameSite: "Lax",
      };
    };
    const id = issue(this.portalSessions);
    const cookies = [cookie(LOGIN_HOST, issue(this.loginSessions)), cookie("127.0.0.1", id)];
    writeFileSync(this.sessionFile, JSON.stringify({ cookies, origins: [] }));
    return id;
  }

  /** Replaces the caller's session, as the portal does now and then. */
  renewCookie(c: Context): string {
    this.portalSessions.delete(getCookie(c, "JSESSIONID") ?? "");
    return startSession(c, this.portalSessions);
  }

  reset(): void {
    for (const issued of [this.portalSessions, this.loginSessions, this.tokens]) issued.clear();
    this.requests = [];
    this.overrides = {};
    this.results = content.searchResults;
  }

  requestsTo(path: string): LocalPortal["requests"] {
    return this.requests.filter((request) => request.path === path);
  }

  async stop(): Promise<void> {
    await Promise.all(this.#servers.map((server) => (server.closeAllConnections(), once(server.close(), "close"))));
  }

  async #listen(routes: Hono): Promise<string> {
    const app = new Hono().use(async (c, next) => {
      this.requests.push({ path: c.req.path, query: c.req.query(), headers: c.req.header(), body: await c.req.text() });
      return (await this.overrides[c.req.path]?.(c)) ?? next();
    });
    const { fetch } = app.route("/", routes);
    const server = serve({ fetch, hostname: "127.0.0.1", port: 0, overrideGlobalObjects: false }) as Server;
    this.#servers.push(server);
    await once(server, "listening");
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  }

  #portalRoutes(): Hono {
    const tickets = this.loginSessions;
    const api = (answer: (c: Context) => Response) => (c: Context) => {
      if (hasSession(c, this.portalSessions)) return answer(c);
      setCookie(c, "JSESSIONID", "anonymous");
      return c.html(content.loginStub);
    };
    const page = (answer: (c: Context) => Response) => (c: Context) => {
      if (hasSession(c, this.portalSessions)) return answer(c);
      const login = this.origin.replace("127.0.0.1", LOGIN_HOST);
      return c.redirect(`${login}/saml2/idp/sso?${new URLSearchParams({ back: c.req.url })}`);
    };
    const detail = (c: Context): Response => {
      const number = c.req.query("q")!;
      if (number === content.RESTRICTED_NOTE) return c.text("Forbidden", 403);
      const SAPNote = content.notes[number];
      return c.json({
        Response: SAPNote ? { Error: {}, SAPNote } : { Error: { Code: "E17", Message: "No such document" } },
      });
    };
    const notePage = (c: Context): Response =>
      c.req.param("number") === content.NOTE ? c.html(content.latePage(content.notePageContent)) : c.text("None", 404);
    const searchPage = (c: Context): Response =>
      c.html(`${content.latePage(content.searchPageContent)}<script>
        fetch("/token").then((reply) => reply.json()).then(({ token }) =>
          fetch("/rest/search/v2?organizationId=local&access_token=" + token,
            { method: "POST", headers: { authorization: "Bearer " + token }, body: JSON.stringify({ echo: token }) }));
      </script>`);
    return new Hono()
      .get(
        "/token",
        api((c) => c.json({ token: issue(this.tokens) })),
      )
      .get("/detail", api(detail))
      .get("/notes/:number", page(notePage))
      .get("/search", page(searchPage))
      .get("/poll", (c) => c.json({}))
      .get("/signed-in", (c) => {
        if (!tickets.delete(c.req.query("ticket")!)) return c.text("Bad ticket", 400);
        startSession(c, this.portalSessions);
        return c.redirect(c.req.query("back")!);
      })
      .route("/", this.#coveoRoutes());
  }

  /** User, then password, then a one-time code. */
  #loginRoutes(): Hono {
    const form = (field: string, type: string): string =>
      `<form method="post"><input id="${field}" name="${field}" type="${type}"><button id="logOnFormSubmit">Go</button></form>`;
    // By script, as with SAML: a plain client cannot follow.
    const backToPortal = (c: Context): Response => {
      const query = new URLSearchParams({ ticket: issue(this.loginSessions), back: c.req.query("back")! });
      return c.html(`<script>location.replace("${this.origin}/signed-in?${query}")</script>`);
    };
    return new Hono()
      .get("/sso", (c) => (hasSession(c, this.loginSessions) ? backToPortal(c) : c.html(form("j_username", "text"))))
      .post("/sso", async (c) => {
        const given = new URLSearchParams(await c.req.text());
        if (given.get("j_username") === ACCOUNT.user) return c.html(form("j_password", "password"));
        if (given.get("j_password") === ACCOUNT.password) return c.html(form("code", "text"));
        if (given.get("code") !== ACCOUNT.code) return c.html(form("j_username", "text"));
        startSession(c, this.loginSessions);
        return backToPortal(c);
      });
  }

  #coveoRoutes(): Hono {
    return new Hono().post("/rest/search/v2", async (c) => {
      const token = c.req.header("authorization")?.replace("Bearer ", "") ?? "";
      if (!this.tokens.has(token)) return new Response("{}", { status: 419 });
      const { firstResult = 0, numberOfResults = 10 } = await c.req.json();
      const results = this.results.slice(firstResult, firstResult + numberOfResults);
      return c.json({ totalCount: this.results.length, results });
    });
  }
}

function issue(issued: Set<string>): string {
  const secret = randomUUID();
  issued.add(secret);
  return secret;
}

function startSession(c: Context, sessions: Set<string>): string {
  const id = issue(sessions);
  setCookie(c, "JSESSIONID", id, { httpOnly: true });
  return id;
}

/** Reads the first JSESSIONID, as the portal does. */
function hasSession(c: Context, sessions: Set<string>): boolean {
  return sessions.has(/JSESSIONID=([^;]*)/.exec(c.req.header("cookie") ?? "")?.[1] ?? "");
}
