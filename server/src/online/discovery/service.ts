import { z } from "zod";
import { UserError } from "../../../../shared/src/errors.ts";
import type { Reply } from "../../live/exchange.ts";
import { jsonReader, looseText, optionalListOf } from "../../live/json-reply.ts";
import { SiteError } from "../../live/site.ts";
import { MAX_REPLY_CHARACTERS, type Call } from "../../tools/tool.ts";
import { discoverySite } from "../sites.ts";
import { askDiscovery } from "./api.ts";
import { serviceNamed } from "./catalogue.ts";
import { currenciesOf, pricingOf, servicePlan } from "./pricing.ts";
import { fetchRoadmap, presentRoadmap, type Period } from "./roadmap.ts";

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
const RESOURCE_FOLDERS = {
  documentation: "Service Information on help.sap.com",
  tutorials: "Tutorial",
  community: "Communities and Blogs",
  support: "Support",
  calculator: "Calculator",
};

const RowOrder = looseText.transform(Number);
const details = z.object({
  Name: z.string(),
  ShortName: looseText,
  ShortDescription: looseText,
  LongDescription: looseText,
  Category: looseText,
  AdditionalCategories: looseText,
  ProductType: looseText,
  LicenseModelType: looseText,
  Tags: looseText,
  CsnComponent: looseText,
  CalculatorLink: looseText,
  SapStoreLink: looseText,
  FeatureDescLink: looseText,
  IsDeprecatedService: z.boolean().catch(false),
  headlines: optionalListOf(z.object({ Headline: looseText, Description: looseText, RowOrder })),
  resources: optionalListOf(
    z.object({ FileName: looseText, Location: looseText, FolderType: looseText, FileType: looseText, RowOrder }),
  ),
  metrics: optionalListOf(z.object({ Code: looseText, Name: looseText, Description: looseText })),
  servicePlans: optionalListOf(servicePlan),
});
type Details = z.output<typeof details>;

function readDetails(reply: Reply): Details {
  if (reply.text.trim()) return jsonReader(discoverySite, details)(reply);
  throw new UserError("The Discovery Center has no service with that id. Find it with sap_discovery_center_search.");
}

export interface ServiceRequest {
  serviceId: string;
  currency: string;
  include_roadmap: boolean;
  include_pricing: boolean;
}

export async function describeService(request: ServiceRequest, call: Call): Promise<object> {
  const { serviceId, currency } = request;
  const named = UUID.test(serviceId) ? { id: serviceId.toLowerCase() } : await serviceNamed(serviceId, call);
  const id = encodeURIComponent(named.id);
  const notes = "note" in named && named.note ? [named.note] : [];
  const withoutRoadmap = (error: unknown): undefined => {
    if (!(error instanceof SiteError)) throw error;
    notes.push(`The roadmap could not be read. ${error.message}`);
  };
  const [service, periods] = await Promise.all([
    askDiscovery(`/services/${id}?currency=${currency}`, readDetails, call),
    request.include_roadmap ? fetchRoadmap(id, call).catch(withoutRoadmap) : undefined,
  ]);

  const plans = request.include_pricing ? service.servicePlans : undefined;
  const others = currenciesOf(plans ?? []).filter((it) => it !== currency);
  if (others.length > 0) notes.push(`Prices came in ${others.join(", ")} rather than ${currency}.`);
  const metricName = (code: string): string => service.metrics.find((it) => it.Code === code)?.Name || code;
  const answer = { ...overviewOf(service, id), pricing: plans?.map((plan) => pricingOf(plan, metricName)) ?? null };
  return withRoadmap(answer, periods, notes);
}

/** Gives up detail of the roadmap until the answer fits. */
function withRoadmap(answer: object, periods: Period[] | undefined, notes: string[]): object {
  const complete = (roadmap: object | null, ...more: string[]): object => {
    const all = [...notes, ...more];
    return { ...answer, roadmap, ...(all.length > 0 && { notes: all }) };
  };
  if (!periods) return complete(null);
  for (const length of [Infinity, 200, 0]) {
    const shortened = length === Infinity ? [] : [`Roadmap descriptions were cut to ${length} characters to fit.`];
    const candidate = complete(presentRoadmap(periods, length), ...shortened);
    if (JSON.stringify(candidate).length <= MAX_REPLY_CHARACTERS) return candidate;
  }
  return complete(null, "The roadmap does not fit. Set include_pricing to false, or open links.discoveryCenter.");
}

function overviewOf(service: Details, id: string): object {
  const inOrder = <Row extends { RowOrder: number }>(rows: Row[]): Row[] =>
    rows.toSorted((a, b) => a.RowOrder - b.RowOrder);
  const links = inOrder(service.resources).filter((it) => it.Location && !/^(GALLERY|SERVICEID)$/.test(it.FileType));
  const resources = Object.entries(RESOURCE_FOLDERS).map(([group, folder]) => [
    group,
    links.filter((it) => it.FolderType === folder).map((it) => ({ title: it.FileName, url: it.Location })),
  ]);
  return {
    id,
    name: service.Name,
    shortName: service.ShortName,
    description: service.LongDescription || service.ShortDescription,
    category: service.Category,
    additionalCategories: service.AdditionalCategories,
    productType: service.ProductType,
    licenseModelType: service.LicenseModelType,
    tags: service.Tags,
    csnComponent: service.CsnComponent,
    isDeprecated: service.IsDeprecatedService,
    links: {
      calculator: service.CalculatorLink || null,
      sapStore: service.SapStoreLink || null,
      featureDescription: service.FeatureDescLink || null,
      discoveryCenter: `${discoverySite.publicOrigin}/serviceCatalog/${id}`,
    },
    headlines: inOrder(service.headlines).map((it) => ({ headline: it.Headline, description: it.Description })),
    metrics: service.metrics.map((it) => ({ name: it.Name, description: it.Description, code: it.Code })),
    resources: Object.fromEntries(resources),
  };
}
