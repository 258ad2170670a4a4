import { z } from "zod";
import { UI5_SYMBOLS } from "../../../../shared/src/datasets/ui5-api.ts";
import {
  CHANGE_TYPES,
  DISTRIBUTIONS,
  UI5_CHANGES,
  UI5_COMMITS,
  type ChangeLog,
  type Distribution,
} from "../../../../shared/src/datasets/ui5-changes.ts";
import type { DocsIndex } from "../../store/docs-index.ts";
import { clampCount, defineTool } from "../../tools/tool.ts";
import { onlyInFullVariant, openDataset } from "../dataset.ts";
import { fitting, nextOffset, shortened, unlessEmpty } from "../reply-size.ts";
import { apiDeprecationsIn } from "./api-deprecations.ts";
import { inReadingOrder, mentioning, selectChanges } from "./changes.ts";
import { releaseRange } from "./release-range.ts";
import { whatsNewIn } from "./whats-new.ts";

const DATASET = { collection: UI5_CHANGES, title: "the UI5 change log", source: "ui5-changes" };
const LISTS = ["entries", "apiDeprecations", "whatsNewEntries"] as const;
const version = z.string().max(40).optional();

const loaders: Record<Distribution, (index: DocsIndex) => ChangeLog> = {
  SAPUI5: (index) => index.records.get(UI5_CHANGES, "SAPUI5")!,
  OpenUI5: (index) => index.records.get(UI5_CHANGES, "OpenUI5")!,
};

export const versionDiffTool = defineTool({
  name: "ui5_version_diff",
  title: "Changes between UI5 versions",
  description:
    "Plan a UI5 upgrade: counts, then deprecations, features, fixes and What's New between two versions, or of one.",
  input: z.object({
    version,
    from_version: version.describe('Exclusive: "1.96"'),
    to_version: version,
    library: z.enum(DISTRIBUTIONS).default("SAPUI5"),
    types: z.array(z.enum(CHANGE_TYPES)).optional(),
    ui5_library: z.string().max(100).trim().optional().describe("Such as sap.m"),
    query: z.string().max(200).optional().describe("Words that an entry must hold"),
    list: z.enum(LISTS).optional().describe("Page through only this; default: the start of each"),
    limit: z.number().optional(),
    offset: z.int().min(0).default(0),
  }),
  live: false,
  unavailable: onlyInFullVariant,
  run({ library, types, ui5_library, query, list, limit, offset, ...requested }, { context }) {
    const { index } = openDataset(context, DATASET);
    const log = index.derive(loaders[library]);
    const range = releaseRange(requested, log.releases);
    const { mode, from, to, releases, notes } = range;
    const mentions = mentioning(query);
    const filter = { types: types?.length ? types : CHANGE_TYPES, library: ui5_library, mentions };
    const selected = selectChanges(log, releases, filter);
    const changes = inReadingOrder(selected);
    const news = library === "SAPUI5" ? whatsNewIn(index, range, mentions) : [];
    if (ui5_library && changes.length === 0 && !log.groups.some((group) => group.library === ui5_library)) {
      notes.push(`Nothing matched ui5_library; it takes whole parts of a name, such as sap.m or sap.ui.table.`);
    }
    if (!index.records.sourceOf(UI5_SYMBOLS)) notes.push("apiDeprecations is empty: this index lacks openui5-api.");
    const deprecations = filter.types.includes("DEPRECATED") ? apiDeprecationsIn(index, range, filter) : [];

    const only = list ?? (offset > 0 ? "entries" : undefined);
    const pageOf = <Item>(
      name: (typeof LISTS)[number],
      all: Item[],
      usual: number,
      shape: (items: Item[]) => object[],
    ) => {
      if (only && only !== name) return { items: [] };
      const count = name === (only ?? "entries") ? clampCount(limit, only ? 50 : usual, 200) : usual;
      const items = fitting(
        shape(all.slice(offset, offset + count)),
        only ? 30_000 : name === "entries" ? 14_000 : 7000,
      );
      return { items, next: nextOffset(offset, items.length, all.length) };
    };
    const entries = pageOf("entries", changes, 25, (page) => entriesOf(page, { index, library, log, releases }));
    const api = pageOf("apiDeprecations", deprecations, 20, (page) =>
      page.map((entry) => ({ ...entry, text: shortened(entry.text, 300) })),
    );
    const whatsNew = pageOf("whatsNewEntries", news, 8, (page) =>
      page.map((entry) => ({ ...entry, description: shortened(entry.description, only ? 1200 : 300) })),
    );
    return {
      mode,
      library,
      from_version: from,
      to_version: to,
      version: mode === "version" ? to : undefined,
      counts: Object.fromEntries(CHANGE_TYPES.map((type) => [type, selected[type].length])),
      totalEntries: changes.length,
      apiDeprecationsTotal: deprecations.length,
      whatsNewTotalEntries: news.length,
      entries: entries.items,
      apiDeprecations: api.items,
      whatsNewEntries: whatsNew.items,
      nextOffset: only === "apiDeprecations" ? api.next : only === "whatsNewEntries" ? whatsNew.next : entries.next,
      versionsInRange: only ? undefined : releases.map((release) => release.version),
      meta: {
        availableVersions: log.releases.length,
        minVersion: log.releases[0]?.version,
        maxVersion: log.releases.at(-1)?.version,
        generatedAt: log.generatedAt,
        requested,
        resolved: { from_version: from, to_version: to },
        whatsNewAvailable: library === "SAPUI5",
        notes: unlessEmpty(notes),
      },
      sourceUrl: `https://ui5-lib-diff.marianzeis.de/?versionFrom=${from}&versionTo=${to}&ui5Type=${library}`,
      dataDate: log.generatedAt.slice(0, 10),
    };
  },
});

interface Selection {
  index: DocsIndex;
  library: Distribution;
  log: ChangeLog;
  releases: ChangeLog["releases"];
}

/** Each change stands under its newest release in the range; the others are its back-ports. */
function entriesOf(changes: number[], { index, library, log, releases }: Selection): object[] {
  const releasesOf = new Map(changes.map((change) => [change, [] as ChangeLog["releases"]]));
  for (const release of releases) for (const change of release.changes) releasesOf.get(change)?.push(release);
  const commits = new Map<string, Record<number, string>>();
  return [...releasesOf].map(([change, [newest, ...backports]]) => {
    const { version: newestVersion, date } = newest!;
    if (!commits.has(newestVersion)) {
      commits.set(newestVersion, index.records.get(UI5_COMMITS, `${library} ${newestVersion}`) ?? {});
    }
    return {
      version: newestVersion,
      date,
      ...log.groups[log.groupOf[change]!],
      text: shortened(log.texts[change]!, 600),
      commit_url: commits.get(newestVersion)![change],
      alsoIn: unlessEmpty(backports.slice(0, 20).map((release) => release.version)),
    };
  });
}
