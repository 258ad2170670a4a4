import { describe, expect, test } from "vitest";
import { connectStdio } from "../harness.ts";
import { catalogue, post, posts, roadmap, SERVICE_ID, serviceDetails } from "./replies.ts";
import { mockServices, send, type Handler } from "./services.ts";

const { community, discovery, env } = await mockServices();
const server = await connectStdio(env);

describe("sap_community_search", () => {
  const search = (args) => server.call("sap_community_search", args);
  const liked = (weight) => ({ kudos: { sum: { weight } } });

  test("orders by words in the title, then kudos, across pages", async () => {
    const first = posts([post(1, "Unrelated", liked(99)), post(2, "Draft locks", liked(1))], "more");
    const second = posts([post(3, "Draft locks again", { ...liked(5), id: undefined })]);
    community.answer = ({ query }) => (query.q.endsWith("CURSOR 'more'") ? second : first);
    const { results, requestUrl } = await search({ query: "draft locks" });
    expect(results.map(({ id }) => id)).toEqual(["community-3", "community-2", "community-1"]);
    expect(results[0].metadata).toEqual({
      source: "community",
      postTime: "Feb 3, 2025",
      likes: 5,
      author: "asker",
      rank: 1,
    });
    expect(decodeURIComponent(requestUrl)).toContain("kudos.sum(weight) >= 1 LIMIT 30");
  });

  test("quotes and backslashes do not reach LiQL", async () => {
    const answer = await search({ query: `O'Brien\\' "locks"\\`, minKudos: 0 });
    expect(answer.results).toEqual([]);
    expect(community.requests).toHaveLength(2);
    for (const { query } of community.requests) {
      expect(query.q.replace(/'(brien|locks|brien locks)'/g, "")).not.toMatch(/['"\\]/);
    }
  });

  test("a hundred long posts still make an answer", async () => {
    const long = { search_snippet: "word ".repeat(400) };
    community.answer = () => posts(Array.from({ length: 100 }, (_, at) => post(at + 1, "Draft ".repeat(30), long)));
    const { results, notes } = await search({ query: "draft", k: 500 });
    expect(notes).toEqual([`Only ${results.length} of 100 posts fit into one answer.`]);
  });

  test("a long query stays here", async () => {
    expect(await server.failure("sap_community_search", { query: "x".repeat(301) })).toContain("no outside service");
    expect(community.requests).toEqual([]);
  });
});

describe("sap_discovery_center_search", () => {
  const search = (args) => server.call("sap_discovery_center_search", { query: "event", ...args });

  test("filters see the whole catalogue, not only the service's short list", async () => {
    discovery.answer = ({ path }) => (path.endsWith("/search/services") ? [catalogue[1]] : catalogue);
    expect(await search({ license_model: "free" })).toMatchObject({
      total: 1,
      services: [{ id: SERVICE_ID, ribbon: "" }],
    });
    expect((await search({ category: "dat" })).services).toMatchObject([
      { name: "SAP Event Archive", isDeprecated: false },
    ]);
    expect((await search({ category: "AI" })).notes.join()).toContain("Their categories: Data, Integration");
    expect(await search({ top: 1 })).toMatchObject({ total: 1, notes: [expect.stringContaining("1 more")] });
  });

  test("no hits is an empty list", async () => {
    discovery.answer = () => [];
    expect(await search({})).toEqual({ services: [], total: 0 });
  });
});

describe("sap_discovery_center_service", () => {
  const describeService = (args = {}) =>
    server.call("sap_discovery_center_service", { serviceId: SERVICE_ID, currency: "eur", ...args });
  const refusal = (serviceId) => server.failure("sap_discovery_center_service", { serviceId });
  const serve = (overrides: Record<string, Handler> = {}) => {
    const routes = {
      "/services": () => catalogue,
      [`/services/${SERVICE_ID}`]: () => serviceDetails,
      [`/roadmaps/by-service/${SERVICE_ID}`]: () => [{ roadmap: null }, { roadmap: { id: 6 } }],
      "/roadmaps/6": () => roadmap([{ title: "Replay", description: "<p>A &amp; B</p>", type: "PLANNED" }]),
      ...overrides,
    };
    discovery.answer = (seen, response) =>
      (routes[seen.path.replace("/servicecatalog/api/v1", "")] ?? send(200))(seen, response);
  };

  test("gives free, block, regional and tiered prices, and the roadmap", async () => {
    serve();
    const service = await describeService();
    const [free, block, regional, tiered] = service.pricing.map((plan) => plan.commercialModels);
    expect(free).toEqual([{ model: "btpea", price: "none published" }]);
    expect(block).toMatchObject([
      { metric: "Events", pricePerBlock: "4.00 EUR", blockSize: "500", pricePerUnit: "0.008 EUR" },
    ]);
    expect(regional).toMatchObject([{ regions: ["AWS EU"] }, { regions: ["AWS US"], pricePerBlock: "5.00 EUR" }]);
    expect(tiered[0].tiers).toEqual([
      { upTo: "10", fixedPrice: "1 EUR", pricePerUnit: "9.00 EUR" },
      { pricePerUnit: "7.00 EUR" },
    ]);
    expect(service.roadmap.periods[0].categories[0]).toMatchObject({
      category: "Core",
      deliverables: [{ description: "A & B" }],
    });
    expect(service.headlines.map(({ headline }) => headline)).toEqual(["First", "Second"]);
    expect(service.resources.tutorials).toEqual([{ title: "Start", url: "https://learn.example/start" }]);
    expect(discovery.requests.find(({ query }) => query.currency).query).toEqual({ currency: "EUR" });
  });

  test("leaves out what is not wanted, and names another currency", async () => {
    serve();
    expect(await describeService({ include_roadmap: false, include_pricing: false })).toMatchObject({
      pricing: null,
      roadmap: null,
    });
    expect(discovery.requests).toHaveLength(1);
    expect((await describeService({ currency: "USD" })).notes).toEqual(["Prices came in EUR rather than USD."]);
  });

  test("a name is resolved only when it is unambiguous", async () => {
    serve();
    expect((await describeService({ serviceId: "event relay" })).notes).toBeUndefined();
    expect((await describeService({ serviceId: "relay" })).notes).toEqual([
      '"relay" was taken to mean SAP Event Relay.',
    ]);
    expect(await refusal("event")).toMatch(/fits 2 services.*SAP Event Relay \(1111.*SAP Event Archive/);
    expect(await refusal("../../x")).toContain("No service is named");
    expect(await refusal(catalogue[1].id)).toContain("no service with that id");
  });

  test("a roadmap that is absent, broken or huge does not cost the prices", async () => {
    serve({ [`/roadmaps/by-service/${SERVICE_ID}`]: () => [] });
    expect((await describeService()).roadmap).toBeNull();
    serve({ "/roadmaps/6": send(500) });
    expect(await describeService()).toMatchObject({
      pricing: { length: 4 },
      notes: [expect.stringContaining("HTTP 500")],
    });
    serve({ "/roadmaps/6": () => roadmap(Array(60).fill({ title: "Item", description: "long ".repeat(400) })) });
    expect(await describeService()).toMatchObject({
      pricing: { length: 4 },
      notes: [expect.stringContaining("cut to 200")],
    });
  });
});
