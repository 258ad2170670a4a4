import { z } from "zod";
import {
  CATALOGUE_KEY,
  OBJECT_CATALOGUE,
  OBJECT_EDITIONS,
  PRIVATE_EDITION,
  RELEASED_OBJECTS,
  type Level,
  type ListedObject,
  type ObjectCatalogue,
  type ObjectFacet,
} from "../../../../shared/src/datasets/released-objects.ts";
import { UserError } from "../../../../shared/src/errors.ts";
import type { Reader, ReaderInput } from "../reader.ts";
import { Distinct } from "./distinct.ts";
import { parseJson, requiredJson } from "./json-files.ts";

const name = z.string().trim().toUpperCase();
const identity = { tadirObject: name, tadirObjName: name, objectType: name, objectKey: name };
const entrySchema = z.object({
  ...identity,
  state: z.string(),
  softwareComponent: z.string().default(""),
  applicationComponent: z.string().default(""),
  successors: z.array(z.object(identity).partial()).default([]),
  successorConceptName: z.string().optional(),
  labels: z.array(z.string()).optional(),
});
const releaseFile = z.object({ objectReleaseInfo: z.array(entrySchema) });
const classificationFile = z.object({ objectClassifications: z.array(entrySchema).default([]) });
type Entry = z.output<typeof entrySchema>;

const RELEASE_FILE = /^objectReleaseInfo(?:Latest|_(BTP)Latest|_PCE(Latest|\d{4}(?:_\d+)?))\.json$/i;
const PARTNER_FILE = /^partner\/objectClassifications_.*\.json$/i;

// Of an object's two states, the earlier one here decides. Every other state is SAP-internal: level C.
const LEVEL_BY_STATE = new Map<string, Level>([
  ["released", "A"],
  ["noAPI", "D"],
  ["deprecated", "B"],
  ["classicAPI", "B"],
]);

/** Reads SAP's release lists. An object that several editions list alike is stored once. */
export const readReleasedObjects: Reader = (input) => {
  const byName = new Map<string, Distinct<ListedObject>>();
  const editions: string[] = [];
  let classified: Entry[] | undefined;
  for (const file of input.files) {
    const [matched, btp, release] = RELEASE_FILE.exec(file) ?? [];
    if (!matched) continue;
    const edition = release ? PRIVATE_EDITION + release.toLowerCase() : btp ? "btp" : "public_cloud";
    editions.push(edition);
    const entries = requiredJson(input, file, releaseFile).objectReleaseInfo;
    for (const same of byObject(release ? entries.concat((classified ??= readClassifications(input))) : entries)) {
      const { objectKey } = same[0]!;
      const variants = byName.get(objectKey) ?? new Distinct();
      byName.set(objectKey, variants);
      variants.values[variants.positionOf(merge(same))]!.editions.push(edition);
    }
  }
  if (editions.length === 0) throw new UserError("no objectReleaseInfo file was found");
  const sorted = [...byName.keys()].sort().map((key) => ({ key, value: byName.get(key)!.values }));
  return {
    pages: [],
    records: [
      ...sorted.map((record) => ({ collection: RELEASED_OBJECTS, ...record })),
      { collection: OBJECT_CATALOGUE, key: CATALOGUE_KEY, value: catalogueOf(sorted) },
      { collection: OBJECT_EDITIONS, key: CATALOGUE_KEY, value: editions },
    ],
  };
};

function readClassifications(input: ReaderInput): Entry[] {
  const partners = input.files.filter((file) => PARTNER_FILE.test(file));
  return [
    requiredJson(input, "objectClassifications_SAP.json", classificationFile),
    ...input.parseEach(partners, (text) => parseJson(text, classificationFile)),
  ].flatMap((file) => file.objectClassifications);
}

function byObject(entries: Entry[]): Iterable<Entry[]> {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    const key = `${entry.objectType} ${entry.objectKey}`;
    groups.set(key, [...(groups.get(key) ?? []), entry]);
  }
  return groups.values();
}

function merge(entries: Entry[]): ListedObject {
  const first = entries[0]!;
  const all = new Set(entries.map(({ state }) => state));
  const deciding = [...LEVEL_BY_STATE.keys()].find((state) => all.has(state)) ?? first.state;
  const successors = entries
    .find((entry) => entry.successors.length > 0)
    ?.successors.map((it) => ({
      type: it.tadirObject === "DDLS" ? "DDLS" : it.objectType || it.tadirObject || "",
      name: it.objectKey || it.tadirObjName || "",
    }))
    .filter((successor) => successor.name);
  // Developers know a CDS entity as a DDLS, so that is its type here and CDS_STOB the other one.
  const [type, other] =
    first.tadirObject === "DDLS" ? [first.tadirObject, first.objectType] : [first.objectType, first.tadirObject];
  return {
    type,
    containerType: other === type ? undefined : other,
    containerName: first.tadirObjName === first.objectKey ? undefined : first.tadirObjName,
    applicationComponent: first.applicationComponent,
    states: [...new Set([deciding, ...all])],
    level: LEVEL_BY_STATE.get(deciding) ?? "C",
    editions: [],
    softwareComponent: first.softwareComponent,
    successors: successors?.length ? successors : undefined,
    successorConcept: entries.find((entry) => entry.successorConceptName)?.successorConceptName,
    labels: entries.find((entry) => entry.labels?.length)?.labels,
  };
}

function catalogueOf(records: { key: string; value: ListedObject[] }[]): ObjectCatalogue {
  const facets = new Distinct<ObjectFacet>();
  const rows = records.flatMap(({ key, value }) =>
    value.map(({ type, containerType, containerName, applicationComponent, states, level, editions }) => ({
      key,
      facet: facets.positionOf({ type, containerType, containerName, applicationComponent, states, level, editions }),
    })),
  );
  return { names: rows.map(({ key }) => key), facetOf: rows.map(({ facet }) => facet), facets: facets.values };
}
