import type { Accessor } from "../../../../../shared/src/datasets/ui5-api.ts";
import type { DeclaredMember } from "./members.ts";

// The openings of the comments that UI5 generates from a control's metadata.
const GENERATED =
  /^(?:Gets current value of|Sets a new value for|Gets content of|Sets the a(?:ggregated|ssociated)|Adds some|Inserts an?|Removes (?:an?|all)|Checks for the provided|Destroys (?:all )?the|(?:Binds|Unbinds) (?:property|aggregation)|Returns array of IDs|ID of the element which|(?:Attaches|Detaches) event handler|Fires event)\b[^{]{0,150}\{@link\s+#\S+\s+(\w+)\s*\}/;
const BINDING_TYPES = / \| (?:(?:Property|Aggregation)BindingInfo|`\{\$\{string\}\}`)/g;

/**
 * Makes one member of each setting of a class and the methods that access it.
 * `events` holds the parameter list of each event.
 */
export function foldAccessors(
  methods: DeclaredMember[],
  settings: DeclaredMember[],
  events: Map<string, string>,
): DeclaredMember[] {
  const unlisted = [...events.keys()].filter((name) => !settings.some((setting) => setting.name === name));
  const features = [
    ...settings.map((setting) => asFeature(setting, methods, events)),
    ...unlisted.flatMap((name) => eventWithoutSetting(name, methods, events)),
  ];
  const byAccessor = new Map(features.flatMap((feature) => accessorNames(feature).map((name) => [name, feature])));
  const others = methods.filter((method) => {
    if (method.kind !== "method" || method.static) return true;
    const generatedFor = GENERATED.exec(method.comment)?.[1];
    const feature = byAccessor.get(method.name) ?? features.find(({ name }) => name === generatedFor);
    if (feature) (feature.accessors ??= []).push(asAccessor(method, feature, generatedFor !== undefined));
    return !feature;
  });
  const isConstructor = ({ kind }: DeclaredMember): boolean => kind === "constructor";
  return [...others.filter(isConstructor), ...features, ...others.filter((it) => !isConstructor(it))];
}

function asFeature(setting: DeclaredMember, methods: DeclaredMember[], events: Map<string, string>): DeclaredMember {
  const { name, signature, description } = setting;
  if (signature.includes("(oEvent:")) {
    return { ...setting, kind: "event", description: [description, events.get(name)].filter(Boolean).join("\n\n") };
  }
  const getter = methods.find((method) => method.name === `get${capitalised(name)}`)?.comment ?? "";
  const stated = GENERATED.exec(getter)?.[0].match(/property|aggregation|association/)?.[0];
  const fallback = /^Default value is `([^`]*)`/m.exec(getter)?.[1]?.replace("empty string", '""');
  return {
    ...setting,
    kind: (stated as DeclaredMember["kind"] | undefined) ?? kindFromType(signature),
    signature: signature.replace(BINDING_TYPES, "") + (fallback ? ` = ${fallback}` : ""),
  };
}

function kindFromType(signature: string): DeclaredMember["kind"] {
  if (signature.includes("PropertyBindingInfo")) return "property";
  return /\| string>?$/.test(signature) ? "association" : "aggregation";
}

/** Models and routers have events but take no settings. */
function eventWithoutSetting(name: string, methods: DeclaredMember[], events: Map<string, string>): DeclaredMember[] {
  const attach = methods.find((method) => method.name === `attach${capitalised(name)}`);
  const { since, deprecated } = attach ?? {};
  const description = events.get(name) ?? "";
  return attach ? [{ name, kind: "event", signature: name, description, comment: "", since, deprecated }] : [];
}

function accessorNames({ name, kind }: DeclaredMember): string[] {
  const plural = capitalised(name);
  const named = (verbs: string[], noun: string): string[] => verbs.map((verb) => verb + noun);
  if (kind === "event") return named(["attach", "detach", "fire"], plural);
  const always = named(["get", "set", "bind", "unbind"], plural);
  if (kind === "property") return always;
  const singular = plural.replace(/ies$/, "y").replace(/s$/, "");
  return [
    ...always,
    ...named(["removeAll", "destroy"], plural),
    ...named(["add", "insert", "remove", "indexOf"], singular),
  ];
}

function asAccessor(method: DeclaredMember, feature: DeclaredMember, generated: boolean): Accessor {
  return {
    name: method.name,
    signature: method.signature.split("\n").at(-1)!,
    description: generated ? undefined : method.description,
    since: method.since === feature.since ? undefined : method.since,
    deprecated: method.deprecated?.since === feature.deprecated?.since ? undefined : method.deprecated,
    protected: method.protected,
  };
}

function capitalised(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}
