import { z } from "zod";
import {
  FEATURE_MATRIX,
  MATRIX_KEY,
  type Feature,
  type FeatureMatrix,
  type FeatureStatus,
} from "../../../shared/src/datasets/feature-matrix.ts";
import { UserError } from "../../../shared/src/errors.ts";
import type { DocsIndex } from "../store/docs-index.ts";
import { clampCount, defineTool } from "../tools/tool.ts";
import { matchRelease } from "./abap-release.ts";
import { openDataset } from "./dataset.ts";
import { fitting, nextOffset } from "./reply-size.ts";

type Release = FeatureMatrix["releases"][number];

const DATASET = { collection: FEATURE_MATRIX, title: "the ABAP feature matrix", source: "abap-feature-matrix" };

export const featureMatrixTool = defineTool({
  name: "abap_feature_matrix",
  title: "ABAP features by release",
  description: "Since which ABAP release a language, SQL, CDS or RAP feature is available or deprecated.",
  input: z.object({
    query: z.string().max(300).default("").describe("Words of the feature's name"),
    release: z.string().max(40).optional().describe('Give the status in this release only: "7.50", "2022"'),
    limit: z.number().optional().describe("Default 10"),
    offset: z.int().min(0).default(0),
  }),
  live: false,
  run({ query, release, limit, offset }, { context }) {
    const { index, source } = openDataset(context, DATASET);
    const { features, releases, legend } = index.derive(loadMatrix);
    const chosen = release?.trim() ? chooseRelease(release.trim(), releases) : undefined;
    const phrase = query.trim().toLowerCase();
    const scored = features
      .map((feature) => ({ feature, score: scoreOf(feature, phrase) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score || (phrase ? a.feature.name.length - b.feature.name.length : 0));
    const page = scored.slice(offset, offset + clampCount(limit, 10, 100));
    const matches = fitting(
      page.map(({ feature, score }) => ({ ...describe(feature, releases, chosen), score })),
      32_000,
    );
    const sections = [...new Set(features.map(({ section }) => section))];
    return {
      release: chosen?.title,
      matches,
      total: scored.length,
      nextOffset: nextOffset(offset, matches.length, scored.length),
      meta: { totalFeatures: features.length, totalSections: sections.length, sections },
      legend,
      sourceUrl: "https://software-heroes.com/en/abap-feature-matrix",
      dataDate: source.date,
    };
  },
});

function loadMatrix(index: DocsIndex): FeatureMatrix {
  return index.records.get<FeatureMatrix>(FEATURE_MATRIX, MATRIX_KEY)!;
}

function chooseRelease(wanted: string, releases: Release[]): Release {
  const titles = releases.map(({ title }) => title);
  const matched = matchRelease(wanted, titles);
  const release = releases.find(({ id, title }) => id === wanted || title === matched || title.includes(`(${wanted})`));
  if (release) return release;
  throw new UserError(`The matrix has no release "${wanted}". It has ${titles.join(", ")}.`);
}

function scoreOf({ name, section }: Feature, phrase: string): number {
  if (!phrase) return 1;
  const [title, heading] = [name.toLowerCase(), section.toLowerCase()];
  if (title === phrase) return 100;
  // "inline declarations" must find "Inline Declaration".
  const words = phrase.split(/\s+/).map((word) => word.replace(/(?<=[a-z]{3}[^s])s$/, ""));
  const points = words
    .filter((word) => word.length > 1)
    .map(
      (word) => (title.includes(word) ? 10 : 0) + (title.startsWith(word) ? 5 : 0) + (heading.includes(word) ? 3 : 0),
    );
  return Math.min(
    99,
    points.reduce((sum, it) => sum + it, 0),
  );
}

function describe({ name, section, link, changes }: Feature, releases: Release[], chosen?: Release): object {
  let current: FeatureStatus = "unavailable";
  const statuses = releases.map(({ id, title }) => [title, (current = changes[id] ?? current)] as const);
  const firstWith = (wanted: FeatureStatus): string | undefined => statuses.find(([, it]) => it === wanted)?.[0];
  const shown = statuses.filter(([title]) => !chosen || title === chosen.title);
  return {
    feature: name,
    section,
    link,
    status: chosen && shown[0]![1],
    availableSince: firstWith("available"),
    deprecatedSince: firstWith("deprecated"),
    statusByRelease: Object.fromEntries(shown),
  };
}
