import { Hono } from "hono";
import type { Child } from "hono/jsx";
import { UserError } from "../../../shared/src/errors.ts";
import type { Context } from "../context.ts";
import { MCP_PATH, type Exchange, type NodeEnv } from "../http/refusal.ts";
import { searchOffline } from "../search/search-offline.ts";
import { serverStatus } from "../status.ts";
import { indexHolder } from "../store/index-holder.ts";
import { clientSetups } from "./client-setups.ts";
import { Home } from "./home.tsx";
import { Layout, Notice, PAGE_HEADERS } from "./layout.tsx";
import { Results } from "./results.tsx";
import { SearchForm } from "./search-form.tsx";
import { formOf, type Form } from "./urls.ts";

interface View {
  title?: string;
  status?: number;
  content: Child;
}

/** The page for people. It reads the offline index only, never a live source or SAP Notes. */
export function webRoutes(context: Context): Hono<NodeEnv> {
  return new Hono<NodeEnv>()
    .get("/", (c) => respond(context, c, (form) => (form.query ? results(context, form) : home(context, c))))
    .get("/read", (c) => respond(context, c, (form) => reader(context, c, form)));
}

async function respond(context: Context, c: Exchange, view: (form: Form) => View | Promise<View>): Promise<Response> {
  const form = formOf(new URL(c.req.url).searchParams);
  const { index } = context.use(indexHolder);
  let shown: View;
  try {
    shown = await view(form);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    shown = { status: index ? 400 : 503, content: <Notice text={error.message} /> };
  }
  const page = (
    <Layout title={shown.title} search={<SearchForm form={form} sources={index?.sources ?? []} />}>
      {shown.content}
    </Layout>
  );
  return new Response(`<!doctype html>${await page}`, { status: shown.status, headers: { ...PAGE_HEADERS } });
}

function home(context: Context, c: Exchange): View {
  const { variant, http } = context.settings;
  const url = new URL(MCP_PATH, c.req.url);
  const forwarded = http.trustedProxies.length > 0 ? c.req.header("x-forwarded-proto") : undefined;
  if (forwarded?.startsWith("https")) url.protocol = "https:";
  const setups = clientSetups(variant === "abap" ? "abap-docs" : "sap-docs", url, http.bearerToken !== undefined);
  const sources = context.use(indexHolder).index?.sources ?? [];
  return { content: <Home status={serverStatus(context)} sources={sources} endpoint={url.href} setups={setups} /> };
}

async function results(context: Context, form: Form): Promise<View> {
  const { query, k, abapFlavor, includeSamples, sources } = form;
  const findings = await searchOffline(context, { query, k, abapFlavor, includeSamples, sources });
  const index = context.use(indexHolder).require();
  return { title: query.slice(0, 80), content: <Results form={form} findings={findings} sources={index.sources} /> };
}

async function reader(context: Context, c: Exchange, form: Form): Promise<View> {
  const index = context.use(indexHolder).require();
  const offset = c.req.query("offset") || "0";
  if (!/^\d{1,9}$/.test(offset)) throw new UserError("offset must be a whole number.");
  // The Markdown parser is loaded only once someone reads.
  const { Reader, readDocument } = await import("./reader.tsx");
  const document = readDocument(index, c.req.query("id") ?? "", Number(offset));
  if (!document) {
    return { title: "Not found", status: 404, content: <Notice text="The index has no such page. Search for it." /> };
  }
  return { title: document.title, content: <Reader document={document} index={index} form={form} /> };
}
