import { z } from "zod";
import {
  CHANGE_TYPES,
  DISTRIBUTIONS,
  UI5_CHANGES,
  UI5_COMMITS,
  type ChangeLog,
  type ChangeType,
  type Distribution,
} from "../../../../shared/src/datasets/ui5-changes.ts";
import type { DocsIndex } from "../../store/docs-index.ts";
import { clampCount, defineTool } from "../../tools/tool.ts";
import { onlyInFullVariant, openDataset } from "../dataset.ts";
import { fitting, nextOffset, shortened, unlessEmpty } from "../reply-size.ts";
import { inReadingOrder, mentioning, selectChanges } from "./changes.ts";
import { releaseRange } from "./release-range.ts";
import { whatsNewIn } from "./whats-new.ts";

const DATASET = { collection: UI5_CHANGES, title: "the UI5 change log", source: "ui5-changes" };
const NEWS_PER_PAGE = 10;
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
    limit: z.number().optional(),
    offset: z.int().min(0).optional(),
    whats_new_offset: z.int().min(0).optional(),
  }),
  live: false,
  unavailable: onlyInFullVariant,
  run({ library, types, ui5_library, query, limit, offset, whats_new_offset, ...requested }, { context }) {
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

    // A caller who pages through one list does not get the other again.
    const [start, newsStart] = [offset ?? 0, whats_new_offset ?? 0];
    const size = newsStart > 0 && offset === undefined ? 0 : clampCount(limit, 40, 200);
    const newsSize = start > 0 && whats_new_offset === undefined ? 0 : NEWS_PER_PAGE;
    const page = entriesOf(changes.slice(start, start + size), { index, library, log, releases });
    const entries = fitting(page, 20_000);
    const newsPage = news.slice(newsStart, newsStart + newsSize);
    const whatsNewEntries = fitting(
      newsPage.map((entry) => ({ ...entry, description: shortened(entry.description, mentions ? 800 : 300) })),
      9000,
    );
    return {
      mode,
      library,
      from_version: from,
      to_version: to,
      version: mode === "version" ? to : undefined,
      counts: Object.fromEntries(CHANGE_TYPES.map((type) => [type, selected[type].length])),
      totalEntries: changes.length,
      deprecationsByLibrary: start + newsStart === 0 ? deprecationsByLibrary(log, selected) : undefined,
      whatsNewTotalEntries: news.length,
      entries,
      nextOffset: size > 0 ? nextOffset(start, entries.length, changes.length) : undefined,
      whatsNewEntries,
      nextWhatsNewOffset: newsSize > 0 ? nextOffset(newsStart, whatsNewEntries.length, news.length) : undefined,
      versionsInRange: start + newsStart === 0 ? releases.map((release) => release.version) : undefined,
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

function deprecationsByLibrary(log: ChangeLog, selected: Record<ChangeType, number[]>): object | undefined {
  const counts = new Map<string, number>();
  for (const change of selected.DEPRECATED) {
    const { library } = log.groups[log.groupOf[change]!]!;
    counts.set(library, (counts.get(library) ?? 0) + 1);
  }
  return counts.size > 1 ? Object.fromEntries([...counts].sort((a, b) => b[1] - a[1])) : undefined;
}
