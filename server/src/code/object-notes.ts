import {
  OBJECT_EDITIONS,
  PRIVATE_EDITION,
  RELEASED_OBJECTS,
  type ListedObject,
} from "../../../shared/src/datasets/released-objects.ts";
import type { DocsIndex } from "../store/docs-index.ts";
import { successorNames } from "./objects/object-list.ts";

const SYSTEMS = new Map([
  ["public_cloud", "public cloud"],
  ["btp", "BTP"],
  [`${PRIVATE_EDITION}latest`, "private cloud and on-premise"],
]);
const NAME = /(?<![\w/.$@])(?:\/\w{3,10}\/\w+|[a-z]\w{2,39})(?![\w/]|\.\w)/gi;
const ABOUT_TABLES = /\b(?:select|tables?|tabelle|successor|released|replace\w*|instead|clean core|cds)\b/i;
const MAX_LOOKUPS = 12;
const MAX_NOTES = 3;

/** One sentence for each listed SAP object that a search query names: its release state and successor. */
export function objectNotes(query: string, index: DocsIndex): string[] {
  const date = index.derive(dataDate);
  if (date === undefined) return [];
  const text = query.slice(0, 500);
  const words = text.match(NAME) ?? [];
  const anyCase = words.length === 1 || ABOUT_TABLES.test(text);
  const candidates = words.filter(
    (word) => isTechnical(word) || word === word.toUpperCase() || (anyCase && word.length <= 6),
  );
  return [...new Set(candidates.map((word) => word.toUpperCase()))]
    .slice(0, MAX_LOOKUPS)
    .flatMap((name) => {
      const listed = index.records.get<ListedObject[]>(RELEASED_OBJECTS, name) ?? [];
      // Data elements are called such things as CHAR, DAYS and LAND; of plain words, only replaced tables count.
      const objects = listed.filter(
        (it) => it.editions.some((edition) => SYSTEMS.has(edition)) && (isTechnical(name) || isReplacedTable(it)),
      );
      return objects.length > 0 ? [sentence(name, objects, date)] : [];
    })
    .slice(0, MAX_NOTES);
}

function dataDate(index: DocsIndex): string | undefined {
  return index.records.sourceOf(OBJECT_EDITIONS)?.date;
}

function isTechnical(name: string): boolean {
  return /[_/]/.test(name);
}

function isReplacedTable({ type, level }: ListedObject): boolean {
  return type === "TABL" && level !== "A";
}

function sentence(name: string, objects: ListedObject[], date: string): string {
  const { type } = objects.find((it) => it.type === "DDLS") ?? objects[0]!;
  const same = objects.filter((it) => it.type === type);
  const systemsByState = new Map<string, string[]>();
  for (const [edition, system] of SYSTEMS) {
    const object = same.find(({ editions }) => editions.includes(edition));
    const state = object ? `${object.states.join(" + ")} (level ${object.level})` : "not listed";
    systemsByState.set(state, [...(systemsByState.get(state) ?? []), system]);
  }
  const parts = [...systemsByState].map(([state, systems]) => `${state} for ${systems.join(", ")}`);
  const successors = [...new Set(same.flatMap(successorNames))].slice(0, 8);
  if (successors.length > 0) parts.push(`use instead: ${successors.join(", ")}`);
  return `${name} (${type}) is ${parts.join("; ")} (SAP's list of ${date}).`;
}
