import PQueue from "p-queue";
import { inheritedMember } from "../code/inherited-member.ts";
import type { Context, Service } from "../context.ts";
import { queryEmbedder } from "../embed/query-embedder.ts";
import { whyKeywordOnly } from "../status.ts";
import type { DocsIndex } from "../store/docs-index.ts";
import { indexHolder } from "../store/index-holder.ts";
import { describeCandidates } from "./candidates.ts";
import type { Findings, SearchRequest } from "./hit.ts";
import { chooseHits } from "./hits.ts";
import { KeywordScores } from "./keyword-scores.ts";
import { postingsOf } from "./postings.ts";
import { parseQuery } from "./query/parse.ts";
import { understand } from "./query/understand.ts";
import { vocabulary } from "./query/vocabulary.ts";
import { rank } from "./rank.ts";
import { scopeOf } from "./scope.ts";
import { unitsOf } from "./units.ts";
import { vectorIndexOf } from "./vectors/vector-index.ts";
import { matchQuality, standardOnlyNote } from "./verdicts.ts";

const MIN_CANDIDATES = 40;
const RULE_CANDIDATES = 10;

// Each search that waits for its vector holds a table of scores; a few keep both cores busy.
const searches: Service<PQueue> = { create: () => new PQueue({ concurrency: 4 }) };
const spareScores = (): KeywordScores[] => [];

export function searchOffline(context: Context, request: SearchRequest): Promise<Findings> {
  return context.use(searches).add(async () => {
    const index = context.use(indexHolder).require();
    const spare = index.derive(spareScores);
    const keywords = spare.pop() ?? new KeywordScores(index.derive(unitsOf), index.derive(postingsOf));
    try {
      return await search(context, index, request, keywords);
    } finally {
      spare.push(keywords);
    }
  });
}

async function search(
  context: Context,
  index: DocsIndex,
  request: SearchRequest,
  keywords: KeywordScores,
): Promise<Findings> {
  const { sources, flavor, notes } = scopeOf(index, request);
  const units = index.derive(unitsOf);
  const ranges = units.rangesOf(sources);
  const count = Math.max(MIN_CANDIDATES, request.k * 2);
  const { words, sentence, note } = understand(context, index, request.query);
  if (note) notes.push(note);

  // The model runs on another thread while this one searches by keyword.
  const embedding = index.manifest.modelFingerprint ? context.use(queryEmbedder).embed(sentence) : undefined;
  const query = parseQuery(words, context.use(vocabulary), (name) => inheritedMember(index, name));
  if (request.abapFlavor !== "auto" && query.products.size === 0) query.products.add("abap");
  keywords.score(query);
  // Rules are few and short, so a search of their own finds those that the general one would crowd out.
  const rules = query.roles.has("rule") ? units.rangesWithRole("rule", ranges) : [];
  const found = [...keywords.bestUnits(ranges, count), ...keywords.bestUnits(rules, RULE_CANDIDATES)];
  if (flavor === "cloud") notes.push(...standardOnlyNote(index, keywords));
  let vectors = embedding && index.derive(vectorIndexOf);

  const vector = await embedding;
  if (vectors && vector) {
    vectors.aim(vector);
    found.push(...vectors.nearestUnits(ranges, count), ...vectors.nearestUnits(rules, RULE_CANDIDATES));
  } else {
    vectors = undefined;
    notes.push(`Keyword search only: ${whyKeywordOnly(context, index)}.`);
  }
  const ranked = rank(describeCandidates(found, units, keywords, vectors), query, units);
  const quality = matchQuality(ranked);
  if (quality !== "good") notes.push(...poorMatchNotes(index, quality));
  return { hits: quality === "none" ? [] : chooseHits(index, ranked, request.k, vectors), notes };
}

function poorMatchNotes({ missing }: DocsIndex, quality: "weak" | "none"): string[] {
  const verdict =
    quality === "none"
      ? "Nothing in the index matches."
      : "Nothing in the index matches well; these are only the nearest.";
  const absent =
    missing
      .slice(0, 8)
      .map(({ id }) => id)
      .join(", ") + (missing.length > 8 ? ` and ${missing.length - 8} more` : "");
  return [verdict, ...(absent ? [`Missing from this index: ${absent}.`] : [])];
}
