import { distance } from "fastest-levenshtein";
import type { Ui5Symbol } from "../../../../shared/src/datasets/ui5-api.ts";
import type { DocsIndex } from "../../store/docs-index.ts";
import { unlessEmpty } from "../reply-size.ts";
import { symbolNames } from "./symbols.ts";

interface Missing {
  found: false;
  note: string;
  suggestions?: string[];
}

export function missingSymbol(index: DocsIndex, name: string): Missing {
  const names = index.derive(symbolNames);
  const [owner = "", member] = name.split(/#|(?<=\b[A-Z]\w*)\.(?=[a-z]\w*$)/);
  const ending = `.${owner.toLowerCase()}`;
  const sameEnding = names.filter((it) => it.toLowerCase().endsWith(ending)).sort((a, b) => a.length - b.length);
  const similar = sameEnding.length > 0 ? sameEnding.slice(0, 8) : nearest(owner, names);
  return {
    found: false,
    note:
      `${name} is not in the OpenUI5 type definitions. They lack SAPUI5-only libraries (such as sap.ui.comp, ` +
      "sap.fe and sap.ushell), jQuery.sap and private APIs; for those try search, or ui5_version_diff with a query.",
    suggestions: unlessEmpty(similar.map((it) => (member ? `${it}#${member}` : it))),
  };
}

export function missingMember(line: Ui5Symbol[], member: string): Missing {
  const { name } = line[0]!;
  const forms = [...new Set(line.flatMap(({ members }) => members.flat()))];
  return {
    found: false,
    note: `Neither ${name} nor what it inherits from has a public member ${member}.`,
    suggestions: unlessEmpty(nearest(member, forms).map((form) => `${name}#${form}`)),
  };
}

function nearest(wanted: string, names: string[]): string[] {
  const lowerCase = wanted.toLowerCase();
  const tolerance = Math.min(3, Math.ceil(wanted.length / 4));
  return names
    .filter((name) => Math.abs(name.length - wanted.length) <= tolerance)
    .map((name) => ({ name, edits: distance(lowerCase, name.toLowerCase()) }))
    .filter(({ edits }) => edits <= tolerance)
    .sort((a, b) => a.edits - b.edits)
    .slice(0, 5)
    .map(({ name }) => name);
}
