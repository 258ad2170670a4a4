import { FORMAT_VERSION, type SourceInfo } from "../../shared/src/artifact/format.ts";
import { PRODUCT_NAME, PRODUCT_VERSION } from "../../shared/src/version.ts";
import type { Context } from "./context.ts";
import { queryEmbedder } from "./embed/query-embedder.ts";
import type { DocsIndex } from "./store/docs-index.ts";
import { indexHolder } from "./store/index-holder.ts";

type SourceStatus = Pick<SourceInfo, "id" | "origin" | "revision" | "date" | "licence" | "pages" | "records" | "stale">;

export interface Status {
  status: "ok" | "degraded" | "no index";
  service: string;
  version: string;
  variant: string;
  offline: boolean;
  search: "hybrid" | "keyword" | "none";
  problems: string[];
  building?: string;
  index?: { contentVersion: string; formatVersion: number; builtAt: string; builtBy: string; model: string | null };
  sources: SourceStatus[];
  missing: { id: string; reason: string }[];
}

/** Why search runs on keywords alone, if it does. */
export function whyKeywordOnly(context: Context, index: DocsIndex): string | undefined {
  if (index.manifest.modelFingerprint) return context.use(queryEmbedder).problem;
  const { building } = context.use(indexHolder);
  return building
    ? `the vectors are being built (${building})`
    : "the index has no vectors; `sap-docs index` adds them where the model can be had";
}

/** Public on a hosted server, so it holds no paths. */
export function serverStatus(context: Context): Status {
  const { index, problem, building } = context.use(indexHolder);
  const keywordOnly = index && whyKeywordOnly(context, index);
  const problems = [problem, keywordOnly && `Keyword search only: ${keywordOnly}.`].filter((it) => it !== undefined);
  const incomplete = index && (index.missing.length > 0 || index.sources.some((source) => source.stale));
  return {
    status: !index ? "no index" : problems.length > 0 || incomplete ? "degraded" : "ok",
    service: PRODUCT_NAME,
    version: PRODUCT_VERSION,
    variant: context.settings.variant,
    offline: context.settings.offline,
    search: !index ? "none" : keywordOnly ? "keyword" : "hybrid",
    problems,
    building,
    index: index && {
      contentVersion: index.manifest.contentVersion,
      formatVersion: FORMAT_VERSION,
      builtAt: index.manifest.builtAt,
      builtBy: index.manifest.builtBy,
      model: index.manifest.modelFingerprint,
    },
    sources: (index?.sources ?? []).map(({ id, origin, revision, date, licence, pages, records, stale }) => {
      return { id, origin, revision, date, licence, pages, records, stale };
    }),
    missing: (index?.missing ?? []).map(({ id, reason }) => ({ id, reason })),
  };
}
