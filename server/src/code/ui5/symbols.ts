import {
  symbolKey,
  UI5_MEMBERS,
  UI5_SYMBOLS,
  type Ui5Member,
  type Ui5Symbol,
} from "../../../../shared/src/datasets/ui5-api.ts";
import type { DocsIndex } from "../../store/docs-index.ts";

export interface Target {
  symbol: Ui5Symbol;
  /** As the caller wrote it; it may not exist. */
  member?: string;
}

export interface Declaration {
  owner: Ui5Symbol;
  /** The member, such as `growing`. */
  name: string;
  /** The form that was asked for, such as `setGrowing`. */
  form: string;
}

/** One spelling for the ways in which code and documentation write a name. */
export function dottedName(written: string): string {
  return written
    .replace(/^["'`]|["'`]$/g, "")
    .replace(/^(?:new |module:)/, "")
    .replace(/^sap\.ui\.getCore\(\)\./, "sap.ui.core.Core#")
    .replace(/\(.*$/s, "")
    .replace(/\.prototype\.|#event:/, "#")
    .replace(/\/library(?=$|[.#])/, "")
    .replaceAll("/", ".");
}

/** Splits a dotted name into a known symbol and, perhaps, the name of a member. */
export function findTarget(index: DocsIndex, name: string): Target | undefined {
  const whole = name.includes("#") ? undefined : findSymbol(index, name);
  if (whole?.name === name) return { symbol: whole };
  const [, owner, member] = /^(.+)[#.]([\w$]+)$/.exec(name) ?? [];
  const symbol = owner === undefined ? undefined : findSymbol(index, owner);
  // A member that is spelt exactly wins over a symbol in another letter case.
  if (whole && !symbol?.members.some((forms) => forms.includes(member!))) return { symbol: whole };
  return symbol && { symbol, member };
}

function findSymbol(index: DocsIndex, name: string): Ui5Symbol | undefined {
  const spellings = index.records.withPrefix<Ui5Symbol>(UI5_SYMBOLS, symbolKey(name, "")).map(([, symbol]) => symbol);
  return spellings.find((symbol) => symbol.name === name) ?? spellings[0];
}

/** The symbol, then its ancestors. */
export function lineage(index: DocsIndex, symbol: Ui5Symbol): Ui5Symbol[] {
  const line = [symbol];
  for (let parent = symbol.extends; parent && !line.some(({ name }) => name === parent);) {
    const next = index.records.get<Ui5Symbol>(UI5_SYMBOLS, symbolKey(parent));
    if (next) line.push(next);
    parent = next?.extends;
  }
  return line;
}

/** The nearest of `line` that declares `member`; the exact spelling wins over another letter case. */
export function findDeclaration(line: Ui5Symbol[], member: string): Declaration | undefined {
  const lowerCase = member.toLowerCase();
  for (const matches of [(it: string) => it === member, (it: string) => it.toLowerCase() === lowerCase]) {
    for (const owner of line) {
      const forms = owner.members.find((it) => it.some(matches));
      if (forms) return { owner, name: forms[0]!, form: forms.find(matches)! };
    }
  }
  return undefined;
}

/** The members that `owner` itself declares, or only those called `name`. */
export function membersOf(index: DocsIndex, owner: Ui5Symbol, name?: string): Ui5Member[] {
  if (name !== undefined) return index.records.get<Ui5Member[]>(UI5_MEMBERS, `${owner.name}#${name}`) ?? [];
  return index.records.withPrefix<Ui5Member[]>(UI5_MEMBERS, `${owner.name}#`).flatMap(([, members]) => members);
}

export function symbolNames(index: DocsIndex): string[] {
  const keys = index.database.prepare<[string], string>("SELECT key FROM records WHERE collection = ?").pluck();
  return keys.all(UI5_SYMBOLS).map((key) => key.split(" ")[1]!);
}
