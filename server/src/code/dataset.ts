import { UserError } from "../../../shared/src/errors.ts";
import type { Context } from "../context.ts";
import type { DocsIndex } from "../store/docs-index.ts";
import { indexHolder } from "../store/index-holder.ts";
import type { SourceInfo } from "../../../shared/src/artifact/format.ts";

export interface Dataset {
  /** A collection that only this data set fills. */
  collection: string;
  title: string;
  /** Its usual id in sources.json. */
  source: string;
}

/** The index, if it holds the data set. Its absence must never read as "not found". */
export function openDataset(context: Context, dataset: Dataset): { index: DocsIndex; source: SourceInfo } {
  const index = context.use(indexHolder).require();
  const source = index.records.sourceOf(dataset.collection);
  if (source) return { index, source };
  const reason = index.missing.find(({ id }) => id === dataset.source)?.reason;
  throw new UserError(
    `This index lacks ${dataset.title} (source ${dataset.source}${reason ? `: ${reason}` : ""}), so nothing was ` +
      "looked up. Run `sap-docs index` where that source can be reached, or install a full index with `sap-docs pull`.",
  );
}

export function onlyInFullVariant({ settings }: Context): string | undefined {
  return settings.variant === "abap" ? "The abap variant has no UI5 tools. Set MCP_VARIANT=sap-docs." : undefined;
}
