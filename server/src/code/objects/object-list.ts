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
import type { Context } from "../../context.ts";
import type { DocsIndex } from "../../store/docs-index.ts";
import { openDataset } from "../dataset.ts";

const DATASET = { collection: OBJECT_EDITIONS, title: "SAP's list of released objects", source: "released-objects" };

/** The parameters that choose one of SAP's lists. */
export const systemInput = {
  system_type: z.enum(["public_cloud", "btp", "private_cloud", "on_premise"]).default("public_cloud"),
  release: z.string().max(40).optional().describe('Private or on-premise: "2023", "2023 FPS1". Default latest'),
};
type System = z.output<z.ZodObject<typeof systemInput>>;

export interface ObjectView {
  objectType: string;
  objectName: string;
  container?: { objectType: string; objectName: string };
  softwareComponent: string;
  applicationComponent: string;
  state: string;
  /** Set when both of SAP's lists name the object. */
  states?: string[];
  cleanCoreLevel: Level;
  source: "released" | "classicApi";
  labels?: string[];
  successor?: { classification: string; objects?: { objectType: string; objectName: string }[]; conceptName?: string };
}

/** SAP's list of objects for one system. */
export class ObjectList {
  readonly edition: string;
  /** What every answer says of its data. */
  readonly about: { systemType: string; release?: string; dataDate: string };
  readonly #index: DocsIndex;

  constructor(context: Context, system: System) {
    const { index, source } = openDataset(context, DATASET);
    this.#index = index;
    this.edition = chooseEdition(system, index.records.get<string[]>(OBJECT_EDITIONS, CATALOGUE_KEY)!);
    const release = this.edition.split(PRIVATE_EDITION)[1];
    this.about = { systemType: system.system_type, release, dataDate: source.date };
  }

  /** Loaded on first use; a look-up by name does without it. */
  get catalogue(): ObjectCatalogue {
    return this.#index.derive(loadCatalogue);
  }

  named(name: string): ListedObject[] {
    const objects = this.#index.records.get<ListedObject[]>(RELEASED_OBJECTS, name) ?? [];
    return objects.filter(({ editions }) => editions.includes(this.edition));
  }

  view(name: string, type: string): ObjectView | undefined {
    const object = this.named(name).find((it) => it.type === type);
    return object && viewOf(name, object);
  }
}

function loadCatalogue(index: DocsIndex): ObjectCatalogue {
  return index.records.get<ObjectCatalogue>(OBJECT_CATALOGUE, CATALOGUE_KEY)!;
}

function chooseEdition({ system_type, release }: System, held: string[]): string {
  const wanted = release?.trim().toLowerCase() || "latest";
  if (system_type === "public_cloud" || system_type === "btp") {
    if (wanted !== "latest") {
      throw new UserError(
        `${system_type} has only its latest release. With a release, pass system_type private_cloud.`,
      );
    }
    if (held.includes(system_type)) return system_type;
    throw new UserError(`This index lacks SAP's list for ${system_type}. It has: ${held.join(", ")}.`);
  }
  const releases = held.flatMap((edition) => edition.split(PRIVATE_EDITION)[1] ?? []);
  // A year alone is its initial shipment, which SAP files as either 2022 or 2023_0.
  const [, year, pack = "0"] = /(\d{4})(?:\D+(\d+))?/.exec(wanted) ?? [];
  const names = year ? [`${year}_${Number(pack)}`, Number(pack) === 0 && year] : [wanted];
  const found = releases.find((name) => names.includes(name));
  if (found) return PRIVATE_EDITION + found;
  throw new UserError(
    `This index has no ${system_type} list for "${wanted}". It has: ${releases.join(", ") || "none"}.`,
  );
}

/** A function module is a FUNC and a FUGR, a BAdI a BADI_DEF and an ENHS. */
export function hasType(object: ObjectFacet, type: string | undefined): boolean {
  return !type || object.type === type || object.containerType === type;
}

export function viewOf(name: string, object: ListedObject): ObjectView {
  const { type, containerType, containerName, states, successors, successorConcept } = object;
  const classification = successors ? (successors.length > 1 ? "multipleObjects" : "oneObject") : "concept";
  const objects = successors?.map((it) => ({ objectType: it.type, objectName: it.name }));
  return {
    objectType: type,
    objectName: name,
    container: containerName
      ? { objectType: type === "DDLS" ? type : (containerType ?? type), objectName: containerName }
      : undefined,
    softwareComponent: object.softwareComponent,
    applicationComponent: object.applicationComponent,
    state: states[0]!,
    states: states.length > 1 ? states : undefined,
    cleanCoreLevel: object.level,
    source: ["classicAPI", "noAPI"].includes(states[0]!) ? "classicApi" : "released",
    labels: object.labels,
    successor: objects || successorConcept ? { classification, objects, conceptName: successorConcept } : undefined,
  };
}

export function successorNames({ successors = [], successorConcept }: ListedObject): string[] {
  return [...successors.map(({ name }) => name), ...(successorConcept ? [successorConcept] : [])];
}
