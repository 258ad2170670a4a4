import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { startServer } from "../harness.ts";
import { begin, get, JSON_HEADERS, rpc } from "./raw-client.ts";

test("a client that leaves stops its tool", async () => {
  const silentSite = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void silentSite.close());
  await once(silentSite, "listening");
  const { origin } = await startServer({
    SAP_DOCS_OFFLINE: "false",
    DISCOVERY_CENTER_URL: `http://127.0.0.1:${(silentSite.address() as AddressInfo).port}`,
    DISCOVERY_CENTER_TIMEOUT_MS: "120000",
  });
  const { sending } = begin(`${origin}/mcp`, "POST", JSON_HEADERS);
  sending.end(JSON.stringify(rpc("tools/call", { name: "sap_discovery_center_search", arguments: { query: "hana" } })));
  const [, unanswered] = await once(silentSite, "request");
  sending.destroy();
  await once(unanswered, "close");
  expect((await get(`${origin}/metrics`)).body).toContain('sap_docs_http_requests_total{route="/mcp",status="499"} 1');
});
