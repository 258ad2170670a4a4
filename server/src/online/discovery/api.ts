import { requestSite } from "../../live/client.ts";
import type { Reply } from "../../live/exchange.ts";
import type { Call } from "../../tools/tool.ts";
import { discoverySite } from "../sites.ts";

export function askDiscovery<Value>(path: string, read: (reply: Reply) => Value, call: Call): Promise<Value> {
  const request = { path: `/servicecatalog/api/v1${path}`, headers: { "sap-language": "en" }, read };
  return requestSite(discoverySite, request, call);
}
