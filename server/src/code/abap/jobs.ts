export type Severity = "error" | "warning" | "info";

/** Positions count from 1, in the code as it was sent. */
export interface Finding {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  message: string;
  severity: Severity;
  ruleKey: string;
}

export interface LintResult {
  /** False when abaplint has no parser for this kind of source. */
  success: boolean;
  checkedAs: string;
  findings: Finding[];
  notChecked: string[];
}

/** What the syntax shows of an object: a `type` may be a data element, a table, a class and more. */
export type UsageKind =
  | "table"
  | "type"
  | "class"
  | "function"
  | "behaviour"
  | "program"
  | "transaction"
  | "transformation"
  | "authorization object"
  | "message class";

export interface Usage {
  /** In upper case. */
  name: string;
  kind: UsageKind;
  line: number;
  /** A table is changed, not only read. */
  writes?: boolean;
  /** The name may as well be declared outside this code, so it counts only if SAP lists it. */
  onlyIfListed?: boolean;
}

export interface ForbiddenStatement {
  statement: string;
  line: number;
  /** Its page in the ABAP keyword documentation, such as ABAPOPEN_DATASET. */
  page: string;
}

export interface Inventory {
  checkedAs: string;
  usages: Usage[];
  forbidden: ForbiddenStatement[];
  /** Places that may use any object. */
  blindSpots: { reason: string; line: number }[];
}

/** What the worker does. `version` is Cloud, Standard or one of abaplint's release names. */
export interface Jobs {
  lint(input: { code: string; filename?: string; version: string }): LintResult;
  inventory(input: { code: string }): Inventory;
}
