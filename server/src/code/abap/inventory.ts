import { abaplint } from "./abaplint.ts";
import { cdsInventory } from "./cds-inventory.ts";
import { forbiddenInCloud } from "./cloud-statements.ts";
import type { Inventory, Jobs } from "./jobs.ts";
import { LocalNames } from "./local-names.ts";
import { parseAbap, parseCds, rowOf, statementsOf } from "./parse.ts";
import { prepareSource, sentLine, type Source } from "./source.ts";
import { BUILT_IN, usagesIn } from "./statement-usages.ts";

/** What the code uses, by its syntax tree. Whose objects those are, and their state, is the caller's to find. */
export const inventory: Jobs["inventory"] = ({ code }) => {
  // Code that is pasted from a web page often has no-break spaces.
  const source = prepareSource(code.replaceAll("\u00a0", " "));
  const empty: Inventory = { checkedAs: source.kind, usages: [], forbidden: [], blindSpots: [] };
  if (source.language === "abap") return { ...empty, ...abapInventory(source) };
  if (source.language === "unsupported") {
    return { ...empty, blindSpots: [{ reason: `abaplint cannot parse a ${source.kind}`, line: 1 }] };
  }
  const parsed = parseCds(source);
  if ("tree" in parsed) return { ...empty, ...cdsInventory(parsed.tree) };
  return {
    ...empty,
    blindSpots: [{ reason: "CDS syntax error; nothing was read", line: parsed.stuckAt?.getRow() ?? 1 }],
  };
};

function abapInventory(source: Source): Omit<Inventory, "checkedAs"> {
  const found: Omit<Inventory, "checkedAs"> = { usages: [], forbidden: [], blindSpots: [] };
  for (const type of source.signatureTypes ?? []) {
    if (!BUILT_IN.has(type.name)) found.usages.push({ ...type, kind: "type" });
  }
  const statements = statementsOf(parseAbap(source));
  const locals = new LocalNames(statements);
  for (const statement of statements) {
    const kind = statement.node.get();
    const line = sentLine(source, rowOf(statement));
    if (kind instanceof abaplint.MacroCall) continue;
    if (kind instanceof abaplint.NativeSQL || kind instanceof abaplint.Unknown) {
      const reason = kind instanceof abaplint.NativeSQL ? "Native SQL or SQLScript" : "Syntax error or unknown macro";
      found.blindSpots.push({ reason, line });
      continue;
    }
    const forbidden = forbiddenInCloud(statement.shape);
    if (forbidden) found.forbidden.push({ ...forbidden, line });
    const { usages, isDynamic } = usagesIn(statement, locals);
    for (const usage of usages) found.usages.push({ ...usage, line: sentLine(source, usage.line) });
    if (isDynamic)
      found.blindSpots.push({ reason: `Dynamic ${/^CALL \w+|^CREATE \w+|^\S+/.exec(statement.shape)![0]}`, line });
    locals.declare(statement);
  }
  return found;
}
