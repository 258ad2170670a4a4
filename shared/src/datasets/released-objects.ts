/** Values are `ListedObject[]`, under the upper-case name that the objects share. */
export const RELEASED_OBJECTS = "released-objects";
/** One `ObjectCatalogue`, under `CATALOGUE_KEY`. */
export const OBJECT_CATALOGUE = "released-objects-catalogue";
export const CATALOGUE_KEY = "all";
/** One value, under `CATALOGUE_KEY`: the name of every edition held. */
export const OBJECT_EDITIONS = "released-objects-editions";

export const LEVELS = ["A", "B", "C", "D"] as const;
export type Level = (typeof LEVELS)[number];

/** An edition is one of SAP's lists: `public_cloud`, `btp`, `private:latest` or such as `private:2023_1`. */
export const PRIVATE_EDITION = "private:";

/** What objects are filtered by. */
export interface ObjectFacet {
  type: string;
  /** The repository object that holds it, such as a function group, where type or name differ. */
  containerType?: string;
  containerName?: string;
  applicationComponent: string;
  /** The state that decides the level comes first. An object in both of SAP's lists has two. */
  states: string[];
  level: Level;
  /** The editions that list it in just this way. */
  editions: string[];
}

export interface ListedObject extends ObjectFacet {
  softwareComponent: string;
  successors?: { type: string; name: string }[];
  successorConcept?: string;
  labels?: string[];
}

/** Every object in name order, in columns that are small enough to scan. */
export interface ObjectCatalogue {
  names: string[];
  /** For each name, a position in `facets`. */
  facetOf: number[];
  facets: ObjectFacet[];
}
