// Decides whether a bundle may replace the published one, from their manifest.json files.
import { readFileSync } from "node:fs";
import { runScript } from "./script.mjs";

const SMALLEST_SHARE = 0.9;
const MEASURES = ["pages", "passages", "records"];

function faultsOf({ public: isPublic, index }) {
  return [
    !isPublic && "it was not packed with --public",
    !index.modelFingerprint && "it has no vectors",
    index.sources.length === 0 && "it has no sources",
    ...index.sources.flatMap(({ id, stale, pages, records }) => [
      stale && `${id} is stale: ${stale}`,
      pages + records === 0 && `${id} is empty`,
    ]),
  ].filter(Boolean);
}

/** Source by source, so that growth in one cannot hide the loss of another. */
function lossesOf(index, published) {
  return published.sources.flatMap((before) => {
    const now = index.sources.find(({ id }) => id === before.id);
    if (!now) return `${before.id} is gone`;
    const shrunken = MEASURES.filter((measure) => now[measure] < before[measure] * SMALLEST_SHARE);
    return shrunken.map((measure) => `${before.id} shrank from ${before[measure]} to ${now[measure]} ${measure}`);
  });
}

const read = (file) => JSON.parse(readFileSync(file, "utf8"));

await runScript(
  "publish-gate.mjs <new manifest> [published manifest] [--allow-shrink]",
  { "allow-shrink": { type: "boolean" } },
  ([newFile, publishedFile], options) => {
    const candidate = read(newFile);
    const published = publishedFile && read(publishedFile).index;
    const faults = faultsOf(candidate);
    if (published && published.variant !== candidate.index.variant) faults.push("it is of another variant");
    if (published && !options["allow-shrink"]) faults.push(...lossesOf(candidate.index, published));
    if (faults.length > 0) throw new Error(["The bundle must not be published:", ...faults].join("\n- "));
    // A step output of GitHub Actions.
    console.log(`changed=${published?.contentVersion !== candidate.index.contentVersion}`);
  },
);
