import { z } from "zod";
import { requestSite } from "../../live/client.ts";
import { jsonReader, listOf, looseText } from "../../live/json-reply.ts";
import type { Call } from "../../tools/tool.ts";
import { helpSite } from "../sites.ts";

const result = z.object({
  url: z.string(),
  title: looseText,
  snippet: looseText,
  loio: looseText,
  product: looseText,
  productId: looseText,
  version: looseText,
  versionId: looseText,
});
const metadata = z.object({
  deliverable: z.object({
    id: looseText.refine(Boolean),
    buildNo: looseText,
    build: looseText,
    version: looseText,
    versionName: looseText,
    productName: looseText,
  }),
  filePath: z.string(),
  topicLoio: looseText,
});
const content = z.object({
  body: z.string(),
  currentPage: z.object({ t: looseText, loio: looseText }).nullish(),
  deliverable: z.object({ landingPage: looseText }).nullish(),
});

export type HelpResult = z.output<typeof result>;
export interface Scope {
  product?: string;
  version?: string;
}

type Endpoint<Data> = (parameters: Record<string, string | undefined>, call: Call) => Promise<Data>;

function endpoint<Data>(name: string, fixed: Record<string, string>, data: z.ZodType<Data>): Endpoint<Data> {
  const read = jsonReader(
    helpSite,
    z.object({ data }),
    (json) => json.status !== "OK" && (json.message ?? json.status),
  );
  return async (parameters, call) => {
    const query = new URLSearchParams(fixed);
    for (const [key, value] of Object.entries(parameters)) if (value) query.set(key, value);
    return (await requestSite(helpSite, { path: `/http.svc/${name}?${query}`, read }, call)).data;
  };
}

export const searchPortal = endpoint(
  "elasticsearch",
  {
    area: "content",
    language: "en-US",
    state: "PRODUCTION",
    transtype: "standard,html",
    to: "19",
    advancedSearch: "0",
    excludeNotSearchable: "1",
  },
  z.object({ results: listOf(result) }),
);

export const readMetadata = endpoint(
  "deliverableMetadata",
  { language: "en-US", deliverableInfo: "1", toc: "0", loadlandingpageontopicnotfound: "true" },
  metadata,
);

export const readContent = endpoint("pagecontent", { deliverableInfo: "1" }, content);
