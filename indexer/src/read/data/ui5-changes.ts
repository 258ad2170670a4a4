import { load } from "cheerio/slim";
import { z } from "zod";
import {
  CHANGE_TYPES,
  DISTRIBUTIONS,
  UI5_CHANGES,
  UI5_COMMITS,
  UI5_WHATS_NEW,
  type ChangeLog,
  type Distribution,
  type WhatsNew,
} from "../../../../shared/src/datasets/ui5-changes.ts";
import { compareVersions } from "../../../../shared/src/datasets/ui5-version.ts";
import type { DataRecord } from "../../../../shared/src/page.ts";
import type { Reader } from "../reader.ts";
import { Distinct } from "./distinct.ts";
import { requiredJson } from "./json-files.ts";

const optional = z
  .string()
  .nullish()
  .transform((text) => text || undefined);
const labels = z.union([optional, z.array(z.string()).transform((list) => list.join(", ") || undefined)]).optional();
const blockSchema = z.object({
  version: z.string(),
  date: optional,
  libraries: z.array(
    z.object({
      library: z.string(),
      changes: z.array(z.object({ type: optional, text: optional, commit_url: optional })),
    }),
  ),
});
const newsSchema = z.object({
  id: z.union([z.number(), z.string()]).optional(),
  Version: labels,
  Title: optional,
  Description: optional,
  Type: labels,
  Action: labels,
  Category: labels,
  Valid_as_Of: labels,
  outputloio: optional,
});
const bundleSchema = z.object({
  generatedAt: z.string(),
  datasets: z.object({ SAPUI5: z.array(blockSchema), OpenUI5: z.array(blockSchema) }),
  whatsNew: z.array(newsSchema).default([]),
});
type Block = z.output<typeof blockSchema>;

const DEPRECATIONS = "deprecated";
const WHATS_NEW_URL = "https://help.sap.com/whats-new/67f60363b57f4ac0b23efd17fa192d60?locale=en-US&Component=";

export const readUi5Changes: Reader = (input) => {
  const { generatedAt, datasets, whatsNew } = requiredJson(input, "all-changes.json", bundleSchema);
  const logs = DISTRIBUTIONS.flatMap((name) => changeRecords(name, datasets[name], generatedAt));
  return { pages: [], records: [...logs, ...newsRecords(whatsNew)] };
};

function changeRecords(distribution: Distribution, blocks: Block[], generatedAt: string): DataRecord[] {
  const libraries = [...new Set(blocks.flatMap((block) => block.libraries.map(({ library }) => library)))];
  libraries.sort((a, b) => b.length - a.length);
  const groups = new Distinct<ChangeLog["groups"][number]>();
  const changes = new Distinct<{ group: number; text: string }>();
  const releases = new Map<string, { date?: string; changes: Set<number>; commits: Record<number, string> }>();
  for (const { version, date, libraries: parts } of blocks.filter((block) => /^\d+\.\d+\.\d+$/.test(block.version))) {
    const release = releases.get(version) ?? { changes: new Set(), commits: {} };
    releases.set(version, release);
    release.date ??= date?.match(/^\d{4}\.\d\d\.\d\d$/)?.[0];
    for (const { library, changes: notes } of parts) {
      for (const note of notes) {
        const type = CHANGE_TYPES.find((it) => it === note.type?.toUpperCase());
        const text = library === DEPRECATIONS ? plainText(note.text) : note.text?.trim();
        if (!type || !text) continue;
        const group = groups.positionOf({
          type,
          library: library === DEPRECATIONS ? libraryOf(text, libraries) : library,
        });
        const position = changes.positionOf({ group, text }, `${group} ${text}`);
        release.changes.add(position);
        if (note.commit_url) release.commits[position] = note.commit_url;
      }
    }
  }
  const sorted = [...releases].sort(([a], [b]) => compareVersions(a, b));
  const log: ChangeLog = {
    generatedAt,
    releases: sorted.map(([version, release]) => ({ version, date: release.date, changes: [...release.changes] })),
    texts: changes.values.map(({ text }) => text),
    groupOf: changes.values.map(({ group }) => group),
    groups: groups.values,
  };
  const commits = sorted
    .filter(([, release]) => Object.keys(release.commits).length > 0)
    .map(([version, release]) => ({
      collection: UI5_COMMITS,
      key: `${distribution} ${version}`,
      value: release.commits,
    }));
  return [{ collection: UI5_CHANGES, key: distribution, value: log }, ...commits];
}

/** The bundle files all deprecations under one pseudo-library; the name in brackets tells the real one. */
function libraryOf(deprecation: string, longestFirst: string[]): string {
  const name = /^\[(?:module:)?([\w./]+)/.exec(deprecation)?.[1]?.replaceAll("/", ".") ?? "";
  const library = longestFirst.find((it) => `${name}.`.startsWith(`${it}.`));
  return library ?? (/^(?:jQuery|sap\.(?:ui|base))\b/.test(name) ? "sap.ui.core" : DEPRECATIONS);
}

function newsRecords(entries: z.output<typeof newsSchema>[]): DataRecord[] {
  const news = entries.map((entry): WhatsNew => ({
    version: entry.Version ?? "",
    title: plainText(entry.Title),
    description: plainText(entry.Description),
    type: entry.Type,
    action: entry.Action,
    category: entry.Category,
    validAsOf: entry.Valid_as_Of,
    url: entry.outputloio && WHATS_NEW_URL + encodeURIComponent(entry.outputloio),
    id: entry.id,
  }));
  return [...new Set(news.map(({ version }) => version))]
    .filter((version) => /^\d+\.\d+$/.test(version))
    .map((key) => ({ collection: UI5_WHATS_NEW, key, value: news.filter(({ version }) => version === key) }));
}

function plainText(html: string = ""): string {
  const spaced = html.replace(/<(?=\/?(?:p|li|div|br|td|th)\b)/gi, " <");
  return load(spaced, null, false)
    .text()
    .replace(/\{@link\s+(?:module:)?([^\s{}]+)[^{}]*\}/g, "$1")
    .replace(/\s+/g, " ")
    .trim();
}
