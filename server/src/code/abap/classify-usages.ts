import type { Level, ListedObject } from "../../../../shared/src/datasets/released-objects.ts";
import { successorNames, type ObjectList } from "../objects/object-list.ts";
import type { Usage, UsageKind } from "./jobs.ts";

export interface UsedObject {
  name: string;
  type: string;
  lines: number[];
  state: string;
  level: Level;
  successors?: string[];
  note?: string;
}

export interface Classified {
  objects: UsedObject[];
  unlisted: { name: string; kind: UsageKind; lines: number[]; note?: string }[];
  customerObjects: number;
}

const CLASSES = ["CLAS", "INTF", "BADI_DEF"];
const TABLES = ["TABL", "VIEW", "DDLS"];
/** The object types that a usage can mean, likeliest first. */
const TYPES: Record<UsageKind, string[]> = {
  table: TABLES,
  type: ["DTEL", "TTYP", "DRTY", ...TABLES, ...CLASSES],
  class: CLASSES,
  function: ["FUNC"],
  behaviour: ["BDEF", "DDLS"],
  program: ["PROG"],
  transaction: ["TRAN"],
  transformation: ["XSLT"],
  "authorization object": ["SUSO"],
  "message class": ["MSAG"],
};
// The customer namespace, and what is generated for its objects.
const CUSTOMER = /^(?:[ZY]|(?:EN|DE)QUEUE_E_?[ZY]|CONVERSION_EXIT_[ZY]|SAP[LM][ZY])/;
// By convention, a class or type of an include that was not sent.
const LOCAL = /^(?:L(?:CL|IF|CX|HC|SC|TC|TCL|TD)|TY)_/;
const WRITE_NOTE = "Changing SAP's table directly is level D";

/** Looks up each distinct name once. */
export function classifyUsages(usages: Usage[], list: ObjectList): Classified {
  const objects = new Map<string, UsedObject>();
  const unlisted = new Map<string, Classified["unlisted"][number]>();
  const customer = new Set<string>();
  const listed = new Map<string, ListedObject[]>();
  const find = (name: string, types: string[]): ListedObject | undefined => {
    if (!listed.has(name)) listed.set(name, list.named(name));
    return types.map((type) => listed.get(name)!.find((it) => it.type === type)).find(Boolean);
  };
  for (const { name: written, kind, line, writes, onlyIfListed } of usages) {
    const direct = find(written, TYPES[kind]);
    // The types of a type pool start with its name: abap_bool is part of ABAP.
    const name = !direct && kind === "type" ? written.split("_")[0]! : written;
    const object = direct ?? (kind === "type" ? find(name, ["TYPE"]) : undefined);
    if (object) {
      const entry = objects.get(`${object.type} ${name}`) ?? usedObject(name, object);
      objects.set(`${object.type} ${name}`, entry);
      entry.lines.push(line);
      if (writes) Object.assign(entry, { level: "D", note: entry.note ?? `${WRITE_NOTE} (line ${line}).` });
    } else if (CUSTOMER.test(written)) customer.add(written);
    else if (!onlyIfListed && !(LOCAL.test(written) && (kind === "class" || kind === "type"))) {
      const entry = unlisted.get(written) ?? { name: written, kind, lines: [] };
      unlisted.set(written, entry);
      entry.lines.push(line);
      if (writes) entry.note ??= `${WRITE_NOTE}, if this is one (line ${line}).`;
    }
  }
  return { objects: [...objects.values()], unlisted: [...unlisted.values()], customerObjects: customer.size };
}

function usedObject(name: string, object: ListedObject): UsedObject {
  const successors = successorNames(object);
  const { type, states, level } = object;
  return {
    name,
    type,
    lines: [],
    state: states.join(" + "),
    level,
    successors: successors.length > 0 ? successors : undefined,
  };
}
