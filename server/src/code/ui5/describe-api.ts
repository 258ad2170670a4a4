import type { Deprecation, Documented, Ui5Member, Ui5Symbol } from "../../../../shared/src/datasets/ui5-api.ts";
import { compareVersions } from "../../../../shared/src/datasets/ui5-version.ts";
import type { DocsIndex } from "../../store/docs-index.ts";
import { fitting, shortened, unlessEmpty } from "../reply-size.ts";
import { membersOf, type Declaration } from "./symbols.ts";
import { reaches } from "./version.ts";

export interface ApiRequest {
  index: DocsIndex;
  /** The id of the source that holds the pages. */
  source: string;
  /** The symbol asked for, then its ancestors. */
  line: Ui5Symbol[];
  version?: string;
}

const DESCRIPTION_CHARACTERS = 6000;
// Every control inherits these; their members would bury its own.
const FRAMEWORK_BASES = /^sap\.ui\.(?:base\.|core\.(?:Control|Element)$)/;
const LIST_NAMES: Record<Ui5Member["kind"], string> = {
  constructor: "methods",
  method: "methods",
  property: "properties",
  aggregation: "aggregations",
  association: "associations",
  event: "events",
  field: "fields",
  value: "values",
};

export function describeSymbol({ index, source, line, version }: ApiRequest): object {
  const symbol = line[0]!;
  const owners = line.filter((owner) => owner === symbol || !FRAMEWORK_BASES.test(owner.name));
  const seen = new Set<string>();
  const members = owners
    .flatMap((owner) => membersOf(index, owner))
    .filter(({ name, kind }) => !seen.has(`${kind} ${name}`) && seen.add(`${kind} ${name}`));
  const available = members.filter(({ since }) => !version || reaches(version, since));
  const isDeprecated = ({ deprecated }: Ui5Member): boolean =>
    Boolean(deprecated && (!version || reaches(version, deprecated.since)));
  const lists: Record<string, string[]> = {};
  for (const { kind, name } of available.filter((it) => !isDeprecated(it))) (lists[LIST_NAMES[kind]] ??= []).push(name);
  const deprecations = available.filter(isDeprecated).map(({ name, deprecated }) => {
    const { since, replacement, text } = deprecated!;
    return { name, since, replacement, text: replacement ? undefined : shortened(text, 160) };
  });
  const later = members.filter((member) => !available.includes(member));
  return {
    symbol: symbol.name,
    kind: symbol.kind,
    module: symbol.module,
    signature: symbol.signature ?? membersOf(index, symbol, "constructor")[0]?.signature,
    extends: unlessEmpty(line.slice(1).map(({ name }) => name)),
    ...documentation(symbol, version),
    members: Object.keys(lists).length > 0 ? lists : undefined,
    deprecatedMembers: unlessEmpty(fitting(deprecations, 18_000)),
    laterMembers: unlessEmpty(later.map(({ name, since }) => `${name} (${since})`)),
    id: `/${source}/${symbol.path}`,
    url: symbol.url,
  };
}

export function describeMember(request: ApiRequest, { owner, name, form }: Declaration): object {
  const { index, source, line, version } = request;
  const symbol = line[0]!;
  const [first, ...others] = membersOf(index, owner, name)
    .filter((member) => form === name || member.accessors?.some((accessor) => accessor.name === form))
    .map((member) => {
      const accessor = member.accessors?.find((it) => it.name === form);
      const documented = {
        ...member,
        description: [accessor?.description, member.description].filter(Boolean).join("\n\n"),
        since: latest(accessor?.since ?? member.since, symbol.since),
        deprecated: earliest(accessor?.deprecated ?? member.deprecated, inheritedDeprecation(symbol)),
        protected: accessor?.protected ?? member.protected,
      };
      return {
        symbol: `${symbol.name}#${form}`,
        kind: accessor ? "method" : member.kind,
        static: member.static,
        accessorOf: accessor && `${member.kind} ${member.signature}`,
        inheritedFrom: owner === symbol ? undefined : owner.name,
        module: symbol.module,
        signature: (accessor ?? member).signature,
        ...documentation(documented, version),
        accessors: accessor ? undefined : member.accessors?.map(({ signature }) => signature),
        id: `/${source}/${owner.path}#${member.slug}`,
        url: owner.url + member.anchor,
      };
    });
  return { ...first, sameName: unlessEmpty(others) };
}

function documentation(documented: Documented, version: string | undefined): object {
  const { description, since, deprecated, experimental } = documented;
  const exists = version !== undefined && reaches(version, since);
  const isDeprecated = exists && !!deprecated && reaches(version, deprecated.since);
  const note = since ? undefined : "The reference names no first version, so it is taken to have always existed.";
  return {
    inVersion: version && { version, exists, deprecated: isDeprecated, note },
    since,
    deprecated,
    experimental,
    protected: documented.protected,
    description: shortened(description, DESCRIPTION_CHARACTERS),
  };
}

function inheritedDeprecation({ name, deprecated }: Ui5Symbol): Deprecation | undefined {
  return deprecated && { ...deprecated, text: `All of ${name} is deprecated. ${deprecated.text}` };
}

function latest(a: string | undefined, b: string | undefined): string | undefined {
  return compareVersions(a ?? "0", b ?? "0") >= 0 ? a : b;
}

/** The member's own advice is the more useful, but it is deprecated from whichever came first. */
function earliest(own: Deprecation | undefined, whole: Deprecation | undefined): Deprecation | undefined {
  if (!own?.since || !whole?.since) return own ?? whole;
  return compareVersions(own.since, whole.since) <= 0 ? own : { ...own, since: whole.since };
}
