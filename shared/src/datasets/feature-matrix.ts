/** One `FeatureMatrix`, under `MATRIX_KEY`. */
export const FEATURE_MATRIX = "abap-feature-matrix";
export const MATRIX_KEY = "all";

export type FeatureStatus = "available" | "unavailable" | "deprecated" | "needs_review" | "downport" | "unknown";

export interface Feature {
  name: string;
  section: string;
  link?: string;
  /** By release id. A status holds until the next one; before the first, the feature is unavailable. */
  changes: Record<string, FeatureStatus>;
}

export interface FeatureMatrix {
  /** Oldest first. */
  releases: { id: string; title: string }[];
  /** The meaning of each of the site's icons. */
  legend: Record<string, string>;
  features: Feature[];
}
