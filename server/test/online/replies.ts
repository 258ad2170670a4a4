/** Invented replies in the shapes that the services use. */
export const LOIO = "a1".repeat(16);
export const INDEXED_LOIO = "b2".repeat(16);
export const GUIDE = "c3".repeat(16);
export const SERVICE_ID = "11111111-2222-4333-8444-555555555555";

export const helpResult = (fields = {}, loio = LOIO) => ({
  title: "Closing a Posting Period",
  snippet: "How to <b>close</b> a posting <b>period</b> &amp; reopen it ... ",
  url: `/docs/FINANCE/${GUIDE}/${loio}.html?locale=en-US&state=PRODUCTION&version=2025.001`,
  loio,
  product: "Finance",
  productId: "FINANCE",
  version: "2025 FPS01",
  versionId: "2025.001",
  score: "88.1",
  ...fields,
});
export const helpResults = (...results) => ({ status: "OK", data: { maxResults: 0, results } });
export const helpMetadata = (version, filePath) => ({
  status: "OK",
  data: {
    deliverable: { id: 77, buildNo: 5, version, versionName: `Release ${version}`, productName: "Finance" },
    filePath,
  },
});
export const helpContent = (loio, content) => ({
  status: "OK",
  data: {
    currentPage: { t: "Closing a Posting Period", loio },
    body: `<!DOCTYPE html><html><head><title>T</title><script src="a.js"></script></head><body><div>Frame</div>
      <div class="page topic"><h1 class="title"> Closing a Posting Period </h1>${content}</div></body></html>`,
  },
});

export const post = (id, subject, fields = {}) => ({
  id: String(id),
  subject,
  search_snippet: `...<SPAN class="lia-search-match-lithium">${subject.replaceAll("<", "&lt;")}</SPAN>...`,
  post_time: "2025-02-03T10:00:00.000+01:00",
  view_href: `https://community.sap.com/t5/questions/slug/qaq-p/${id}`,
  kudos: { sum: { weight: 1 } },
  author: { login: "asker" },
  ...fields,
});
export const posts = (items, next_cursor?) => ({ status: "success", data: { size: items.length, items, next_cursor } });
export const SYNTAX_ERROR = { status: "error", message: "Invalid query syntax", data: { code: 604 } };

export const article = (LINK, HEAD) => ({ TYPE: "B", HEAD, TEXT: HEAD, LINK, DATE: "2025-04-01", TIME: "06:00:00" });
export const articles = (...data) => ({ status: true, msg: "", data });

export const catalogue = [
  {
    id: SERVICE_ID,
    name: "SAP Event Relay",
    shortName: "event-relay",
    category: "Integration",
    licenseModelType: "payg,trial",
  },
  {
    id: "22222222-2222-4333-8444-555555555555",
    name: "SAP Event Archive",
    category: "Data",
    licenseModelType: "subscription",
  },
  { id: "33333333-2222-4333-8444-555555555555", name: "Mail", shortDesc: null, isDeprecatedService: true },
];

const offer = (Region, ratePlans) => ({
  CommercialModels: "btpea",
  environments: [{ Infrastructure: "AWS", Region }],
  ratePlans,
});
const block = (PricePerBlock) => ({
  Currency: "EUR",
  blockRates: [
    { MetricId: "events", BlockSize: "500", PricePerBlock, ChargingPeriod: "monthly", IncludedQuantity: "0" },
  ],
});
const tiers = [{ Bound: "10", FixedPrice: "1", PricePerUnit: "9.00" }, { PricePerUnit: "7.00" }];
export const serviceDetails = {
  Name: "SAP Event Relay",
  LongDescription: "Relays events.",
  CalculatorLink: null,
  headlines: [
    { Headline: "Second", RowOrder: 2 },
    { Headline: "First", RowOrder: 1 },
  ],
  resources: [
    { FileName: "Start", FolderType: "Tutorial", FileType: "LINK", Location: "https://learn.example/start" },
    { FileName: "Shot", FolderType: "Tutorial", FileType: "GALLERY", Location: "https://learn.example/a.png" },
  ],
  metrics: [{ Code: "events", Name: "Events" }],
  servicePlans: [
    { Name: "Free", UsageType: null, entitlementPlans: [offer("EU", [])] },
    { Name: "Block", entitlementPlans: [offer("EU", [block("4.00")]), offer("US", [block("4.00")])] },
    { Name: "Regional", entitlementPlans: [offer("EU", [block("4.00")]), offer("US", [block("5.00")])] },
    {
      Name: "Tiered",
      entitlementPlans: [offer("EU", [{ Currency: "EUR", allUnitVolumes: [{ MetricId: "events", tiers }] }])],
    },
  ],
};
export const roadmap = (deliverables) => ({
  periods: [{ title: "Q3", categories: [{ title: "Core", deliverables }] }],
});
