import { z } from "zod";
import { htmlToText } from "../../live/html-text.ts";
import { jsonReader, listOf, looseText, optionalListOf } from "../../live/json-reply.ts";
import type { Call } from "../../tools/tool.ts";
import { discoverySite } from "../sites.ts";
import { askDiscovery } from "./api.ts";

const deliverable = z.object({ title: looseText, description: looseText, type: looseText, tags: looseText });
const category = z.object({ title: looseText, deliverables: optionalListOf(deliverable) });
const period = z.object({ title: looseText, categories: optionalListOf(category) });
const readRoadmap = jsonReader(discoverySite, z.object({ periods: optionalListOf(period) }));
const readReferences = jsonReader(discoverySite, listOf(z.object({ roadmap: z.object({ id: looseText }).nullish() })));

export type Period = z.output<typeof period>;

/** Nothing when the service has no roadmap. */
export async function fetchRoadmap(serviceId: string, call: Call): Promise<Period[] | undefined> {
  const references = await askDiscovery(`/roadmaps/by-service/${serviceId}`, readReferences, call);
  const id = references.map(({ roadmap }) => roadmap?.id ?? "").find((it) => /^\d+$/.test(it));
  return id ? (await askDiscovery(`/roadmaps/${id}`, readRoadmap, call)).periods : undefined;
}

export function presentRoadmap(periods: Period[], descriptionLength: number): object {
  return {
    periods: periods.map(({ title, categories }) => ({
      title,
      categories: categories.map(({ title, deliverables }) => ({
        category: title,
        deliverables: deliverables.map((it) => ({
          ...it,
          description: htmlToText(it.description).slice(0, descriptionLength),
        })),
      })),
    })),
  };
}
