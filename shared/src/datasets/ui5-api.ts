/** Values are `Ui5Symbol`, under `symbolKey`. */
export const UI5_SYMBOLS = "ui5-symbols";
/** Values are `Ui5Member[]`, under `<symbol>#<member>`: an event and a method can share a name. */
export const UI5_MEMBERS = "ui5-members";
/** Values are `ApiDeprecation[]`, under the minor version that deprecated them. */
export const UI5_DEPRECATIONS = "ui5-deprecations";

export interface Deprecation {
  since?: string;
  text: string;
  replacement?: string;
}

export interface ApiDeprecation extends Deprecation {
  /** With `#` and the member, if it is one. */
  symbol: string;
  library: string;
  since: string;
}

export interface Documented {
  /** Markdown. */
  description: string;
  since?: string;
  deprecated?: Deprecation;
  experimental?: true;
  protected?: true;
}

export interface Ui5Symbol extends Documented {
  /** Dotted, also for modules without a global name. */
  name: string;
  kind: "class" | "interface" | "enum" | "namespace" | "function" | "type";
  /** What to import; absent for globals. */
  module?: string;
  signature?: string;
  extends?: string;
  /** Of its page in the source. */
  path: string;
  url: string;
  /** The name of each member, followed by those of its accessors. */
  members: string[][];
}

export interface Ui5Member extends Documented {
  name: string;
  kind: "constructor" | "property" | "aggregation" | "association" | "event" | "method" | "field" | "value";
  static?: true;
  signature: string;
  /** Of its section in the symbol's page. */
  slug: string;
  /** Follows the symbol's URL. */
  anchor: string;
  /** The get, set, attach and like methods, each with only what it does not share with the member. */
  accessors?: Accessor[];
}

export interface Accessor extends Partial<Documented> {
  name: string;
  signature: string;
}

/** Found by prefix in any letter case, yet `sap.m.Table` and `sap.m.table` keep a record each. */
export function symbolKey(name: string, exact: string = name): string {
  return `${name.toLowerCase()} ${exact}`;
}
