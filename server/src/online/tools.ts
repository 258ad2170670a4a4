import { z } from "zod";
import { LONG_QUERY, MAX_LIVE_QUERY, whyTurnedOff } from "../live/site.ts";
import { clampCount, defineTool, type Tool } from "../tools/tool.ts";
import { communitySite, discoverySite } from "./sites.ts";

const liveQuery = z.string().trim().min(1, "is empty").max(MAX_LIVE_QUERY, `${LONG_QUERY} Send its key words`);

const communitySearch = defineTool({
  name: "sap_community_search",
  title: "Search SAP Community",
  description:
    "Search SAP Community blogs and questions, live. For error messages and workarounds that the documentation " +
    "lacks. `fetch` of a hit's id gives the thread with its accepted answer.",
  input: z.object({
    query: liveQuery.describe("A few key words"),
    k: z.number().optional().describe("Posts, 1-100; default 30"),
    minKudos: z.number().default(1).describe("0 includes unrated questions"),
  }),
  live: true,
  unavailable: (context) => whyTurnedOff(communitySite, context),
  async run({ query, k, minKudos }, call) {
    const { searchCommunity } = await import("./community/search-tool.ts");
    const floor = Math.min(100, Math.max(0, Math.trunc(minKudos)));
    return searchCommunity({ query, limit: clampCount(k, 30, 100), minKudos: floor }, call);
  },
});

const discoverySearch = defineTool({
  name: "sap_discovery_center_search",
  title: "Find BTP services",
  description: "Find SAP BTP services in the Discovery Center catalogue, live.",
  input: z.object({
    query: liveQuery,
    top: z.number().optional().describe("1-25; default 10"),
    category: z.string().trim().max(100).optional().describe("Part of a category's name"),
    license_model: z.enum(["free", "payg", "subscription", "btpea", "cloudcredits"]).optional(),
  }),
  live: true,
  unavailable: (context) => whyTurnedOff(discoverySite, context),
  async run({ query, top, category, license_model }, call) {
    const { searchServices } = await import("./discovery/catalogue.ts");
    return searchServices({ query, top: clampCount(top, 10, 25), category, licenseModel: license_model }, call);
  },
});

const discoveryService = defineTool({
  name: "sap_discovery_center_service",
  title: "Describe a BTP service",
  description: "Plans, prices, roadmap and links of one SAP BTP service, live from the Discovery Center.",
  input: z.object({
    serviceId: liveQuery.describe("Its id or name"),
    currency: z
      .string()
      .trim()
      .toUpperCase()
      .regex(/^[A-Z]{3}$/, "must be a code such as EUR")
      .default("USD"),
    include_roadmap: z.boolean().default(true),
    include_pricing: z.boolean().default(true),
  }),
  live: true,
  unavailable: (context) => whyTurnedOff(discoverySite, context),
  async run(request, call) {
    const { describeService } = await import("./discovery/service.ts");
    return describeService(request, call);
  },
});

export const onlineTools: Tool[] = [communitySearch, discoverySearch, discoveryService];
