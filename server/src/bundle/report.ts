import type { Manifest } from "../../../shared/src/artifact/format.ts";
import type { Settings } from "../settings/settings.ts";

export const megabytes = (bytes: number): string => `${Math.ceil(bytes / 1e6)} MB`;
export const idsOf = (sources: { id: string }[]): string => sources.map(({ id }) => id).join(", ");

export function describeIndex({ contentVersion, builtAt, sources, modelFingerprint }: Manifest): string {
  const count = `${sources.length} ${sources.length === 1 ? "source" : "sources"}`;
  return `index ${contentVersion} (built ${builtAt.slice(0, 10)}, ${count}, ${modelFingerprint ? "hybrid" : "keyword"} search)`;
}

export function reportPull(installed: Manifest, replaced: Manifest | undefined, { indexFile }: Settings): string {
  const dropped = replaced?.sources.filter(({ id }) => !installed.sources.some((source) => source.id === id)) ?? [];
  return [
    `Installed ${describeIndex(installed)}.`,
    installed.missing.length > 0 && `Not in this bundle: ${idsOf(installed.missing)}.`,
    dropped.length > 0 && `The previous index also had: ${idsOf(dropped)}. \`sap-docs rollback\` returns to it.`,
    installed.missing.length + dropped.length > 0 &&
      "`sap-docs index` adds the sources declared here, and reuses the bundle's vectors.",
    indexFile && "SAP_DOCS_INDEX is set, so a server keeps to that file until you unset it.",
  ]
    .filter(Boolean)
    .join("\n");
}

export function reportUnchanged(pulledVersion: string, current: Manifest): string {
  return pulledVersion === current.contentVersion
    ? `Unchanged: ${describeIndex(current)} is installed.`
    : `Unchanged since the last pull. The ${describeIndex(current)} was built here afterwards; --force replaces it.`;
}
