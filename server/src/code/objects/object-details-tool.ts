import { z } from "zod";
import type { Level } from "../../../../shared/src/datasets/released-objects.ts";
import { defineTool, requiredText } from "../../tools/tool.ts";
import { fitting, unlessEmpty } from "../reply-size.ts";
import { hasType, ObjectList, systemInput, viewOf, type ObjectView } from "./object-list.ts";

const LABELS: Record<Level, string> = { A: "Released API", B: "Classic API", C: "Internal / Stable", D: "No API" };
// Many names are both a data element and its domain, or a CDS entity and its behaviour.
const SECONDARY_TYPES = ["DOMA", "BDEF", "AUTH"];

export const objectDetailsTool = defineTool({
  name: "sap_get_object_details",
  title: "Release state of an SAP object",
  description: "Release state, clean core level (A to D) and successors of one SAP object, such as MARA.",
  input: z.object({
    object_name: requiredText(200).toUpperCase(),
    object_type: z.string().max(40).trim().toUpperCase().optional(),
    ...systemInput,
    target_clean_core_level: z.enum(["A", "B"]).optional(),
  }),
  live: false,
  run({ object_name: name, object_type: type, target_clean_core_level: target, ...system }, { context }) {
    const list = new ObjectList(context, system);
    const compliance = (level: Level): string | undefined =>
      target && (level <= target ? "compliant" : "non_compliant");
    const named = list
      .named(name)
      .sort((a, b) => Number(SECONDARY_TYPES.includes(a.type)) - Number(SECONDARY_TYPES.includes(b.type)));
    const object = named.find((it) => hasType(it, type));
    const sameName = unlessEmpty(named.filter((it) => it !== object).map((it) => viewOf(name, it)));
    if (object) {
      const successors = object.successors?.map((it) => list.view(it.name, it.type)) ?? [];
      return {
        found: true,
        ...viewOf(name, object),
        cleanCoreLevelLabel: object.states[0] === "deprecated" ? "Deprecated API" : LABELS[object.level],
        complianceStatus: compliance(object.level),
        successorObjects: unlessEmpty(fitting(successors.filter(Boolean), 24_000)),
        sameName,
        ...list.about,
      };
    }
    const members = membersOf(name, type, list);
    if (members.length > 0) {
      return {
        found: true,
        ...members[0]!.container,
        note: "SAP gives each member its own state.",
        memberCount: members.length,
        members: fitting(
          members.map((it) => ({ ...it, container: undefined, complianceStatus: compliance(it.cleanCoreLevel) })),
          36_000,
        ),
        ...list.about,
      };
    }
    const note = sameName
      ? `It is listed, but not as ${type}.`
      : "Not in SAP's list for this system, so not released there. The list cannot show whether the object exists.";
    return { found: false, objectType: type, objectName: name, note, sameName, ...list.about };
  },
});

/** Of a function group or an enhancement spot. */
function membersOf(container: string, type: string | undefined, list: ObjectList): ObjectView[] {
  const { names, facets, facetOf } = list.catalogue;
  const inside = facets.map(
    (facet) => facet.containerName === container && hasType(facet, type) && facet.editions.includes(list.edition),
  );
  return names
    .map((name, row) => (inside[facetOf[row]!] ? list.view(name, facets[facetOf[row]!]!.type) : undefined))
    .filter((view) => view !== undefined);
}
