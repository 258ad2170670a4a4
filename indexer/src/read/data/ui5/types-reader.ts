import { basename } from "node:path";
import {
  symbolKey,
  UI5_MEMBERS,
  UI5_SYMBOLS,
  type Ui5Member,
  type Ui5Symbol,
} from "../../../../../shared/src/datasets/ui5-api.ts";
import { compareVersions } from "../../../../../shared/src/datasets/ui5-version.ts";
import type { DataRecord } from "../../../../../shared/src/page.ts";
import type { Reader } from "../../reader.ts";
import { parseScript } from "../typescript.ts";
import { deprecationRecords } from "./deprecations.ts";
import type { DeclaredMember } from "./members.ts";
import { symbolPage } from "./symbol-page.ts";
import { readSymbols, type DeclaredSymbol } from "./symbols.ts";

type LibrarySymbol = DeclaredSymbol & { library: string };

const API_REFERENCE = "https://sdk.openui5.org/#/api/";
const FIRST_MODULES_WITHOUT_GLOBALS = "1.58";

/** Reads UI5's type definitions, one file for each library. */
export const readUi5Types: Reader = ({ files, parseEach }) => {
  const mentioned = new Set<string>();
  const declared = parseEach(files, (text, file) => {
    for (const [name] of text.matchAll(/module:sap[\w/]+|\bsap(?:\.\w+)+/g)) mentioned.add(name);
    return readSymbols(parseScript(file, text)).map((symbol) => ({ ...symbol, library: basename(file, ".d.ts") }));
  });
  const placed = fullestDeclarations(declared.flat()).map((it) => place(it, siteName(it, mentioned)));
  return {
    pages: placed.map(([symbol, members]) => symbolPage(symbol, members)),
    records: [...placed.flatMap(([symbol, members]) => recordsOf(symbol, members)), ...deprecationRecords(placed)],
  };
};

/** Libraries repeat each other's interfaces as stubs, and re-export enums. */
function fullestDeclarations(symbols: LibrarySymbol[]): LibrarySymbol[] {
  const size = ({ members, description }: LibrarySymbol): number => members.length * 1e6 + description.length;
  const byName = new Map<string, LibrarySymbol>();
  for (const symbol of symbols) {
    const known = byName.get(symbol.name);
    if (!known || size(symbol) > size(known)) byName.set(symbol.name, symbol);
  }
  return [...byName.values()];
}

/** The definitions do not say which modules lack a global name; the way that comments cite them does. */
function siteName({ name, module, kind, since }: DeclaredSymbol, mentioned: Set<string>): string {
  if (!module || module.endsWith("/library")) return name;
  const dotted = module.replaceAll("/", ".");
  if (kind === "class" && mentioned.has(name)) return name;
  const isRecent = kind === "namespace" && compareVersions(since ?? "0", FIRST_MODULES_WITHOUT_GLOBALS) >= 0;
  const isModule =
    mentioned.has(`module:${module}`) ||
    module.startsWith("sap/base/") ||
    (!mentioned.has(dotted) && (kind === "function" || isRecent));
  return isModule ? `module:${module}${name.slice(dotted.length)}` : name;
}

function place({ library, members, ...symbol }: LibrarySymbol, site: string): [Ui5Symbol, Ui5Member[]] {
  const repeats = new Map<string, number>();
  const placed = members.map(({ comment: _comment, ...member }) => {
    const slug = member.name.toLowerCase().replace(/[^a-z0-9]+/g, "-");
    const count = (repeats.get(slug) ?? 0) + 1;
    repeats.set(slug, count);
    return { ...member, slug: count > 1 ? `${slug}-${count}` : slug, anchor: anchorOf(member, site) };
  });
  const file = symbol.name === library ? `${library}.library` : symbol.name;
  const path = `${library}/src/${file.replaceAll(".", "/")}`;
  const names = placed.map(({ name, accessors = [] }) => [name, ...accessors.map((accessor) => accessor.name)]);
  return [{ ...symbol, path, url: API_REFERENCE + site, members: names }, placed];
}

function anchorOf({ kind, name, static: isStatic }: Omit<DeclaredMember, "comment">, site: string): string {
  const anchors = {
    constructor: "%23constructor",
    property: "%23controlProperties",
    aggregation: "%23aggregations",
    association: "%23associations",
    event: `%23events/${name}`,
    method: `%23methods/${isStatic ? `${site.replace("module:", "")}.` : ""}${name}`,
    field: "%23properties",
    value: "%23properties",
  };
  return anchors[kind];
}

function recordsOf(symbol: Ui5Symbol, members: Ui5Member[]): DataRecord[] {
  return [
    { collection: UI5_SYMBOLS, key: symbolKey(symbol.name), value: symbol },
    ...[...new Set(members.map(({ name }) => name))].map((name) => ({
      collection: UI5_MEMBERS,
      key: `${symbol.name}#${name}`,
      value: members.filter((member) => member.name === name),
    })),
  ];
}
