import type { Reader } from "../reader.ts";

export const dataReaders: Record<string, () => Promise<Reader>> = {
  "ui5-types": async () => (await import("./ui5/types-reader.ts")).readUi5Types,
  "abaplint-rules": async () => (await import("./abaplint-rules.ts")).readAbaplintRules,
  "released-objects": async () => (await import("./released-objects.ts")).readReleasedObjects,
  "feature-matrix": async () => (await import("./feature-matrix.ts")).readFeatureMatrix,
  "ui5-changes": async () => (await import("./ui5-changes.ts")).readUi5Changes,
};
