import { z } from "zod";
import {
  FEATURE_MATRIX,
  MATRIX_KEY,
  type FeatureMatrix,
  type FeatureStatus,
} from "../../../../shared/src/datasets/feature-matrix.ts";
import { UserError } from "../../../../shared/src/errors.ts";
import type { Reader } from "../reader.ts";
import { parseJson, requiredJson } from "./json-files.ts";

const releasesFile = z.array(z.object({ ReleaseId: z.string(), Description: z.string(), Order: z.number() }));
const statusFile = z.array(z.object({ RawIcon: z.string(), Description: z.string() }));
const settingsFile = z.record(z.string(), z.string());
const contentFile = z.object({
  Name: z.string(),
  Content: z.array(
    z.object({
      Text: z.string().trim(),
      GitLink: z.string().optional(),
      Help: z.string().optional(),
      Release: z.record(z.string(), z.string()),
    }),
  ),
});

const STATUS_BY_ICON = new Map<string, FeatureStatus>([
  ["x", "available"],
  ["-", "unavailable"],
  ["o", "deprecated"],
  ["d", "downport"],
  ["", "needs_review"],
]);

export const readFeatureMatrix: Reader = (input) => {
  const releases = requiredJson(input, "config/releases.json", releasesFile).sort((a, b) => a.Order - b.Order);
  const statuses = requiredJson(input, "config/status.json", statusFile);
  const settings = requiredJson(input, "config/settings.json", settingsFile);
  const contents = input.files.filter((file) => /^content\//i.test(file));
  const features = input
    .parseEach(contents, (text) => parseJson(text, contentFile))
    .flatMap(({ Name, Content }) =>
      Content.map(({ Text, Help, GitLink, Release }) => ({
        name: Text,
        section: Name,
        link: (Help || GitLink)?.replace(/\[\[(\w+)\]\]/g, (all, key: string) => settings[key] ?? all) || undefined,
        changes: Object.fromEntries(
          Object.entries(Release).map(([id, icon]) => [id, STATUS_BY_ICON.get(icon) ?? "unknown"]),
        ),
      })),
    );
  if (features.length === 0) throw new UserError("no feature was found in content/");
  const value: FeatureMatrix = {
    releases: releases.map(({ ReleaseId, Description }) => ({ id: ReleaseId, title: Description })),
    legend: Object.fromEntries(statuses.map(({ RawIcon, Description }) => [RawIcon, Description])),
    features,
  };
  return { pages: [], records: [{ collection: FEATURE_MATRIX, key: MATRIX_KEY, value }] };
};
