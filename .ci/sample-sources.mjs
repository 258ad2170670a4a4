import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const PAGES = {
  "locks.md": "# Record locks\n\nA lock keeps concurrent users from modifying one table record simultaneously.",
  "themes.md": "# Themes\n\nColours, fonts and spacing come from a style sheet.",
  "jobs.md": "# Background jobs\n\nA scheduler starts programs at night.",
};

/** The query shares no word with its answer, so only the vectors can find it. */
export const QUESTION = { query: "prevent two people editing the same database row", answer: "/handbook/locks" };

/** Writes a small source, and a catalogue to give as `SAP_DOCS_CATALOG`. */
export function writeSampleSources(folder) {
  mkdirSync(join(folder, "handbook"), { recursive: true });
  for (const [name, text] of Object.entries(PAGES)) writeFileSync(join(folder, "handbook", name), text);
  const catalogue = join(folder, "sources.json");
  writeFileSync(catalogue, JSON.stringify({ sources: [{ id: "handbook", origin: { local: "handbook" } }] }));
  return catalogue;
}
