import type { Documented, Ui5Member, Ui5Symbol } from "../../../../../shared/src/datasets/ui5-api.ts";
import type { Page, Section } from "../../../../../shared/src/page.ts";
import { codeBlock, generatedSection } from "../section.ts";

export function symbolPage(symbol: Ui5Symbol, members: Ui5Member[]): Page {
  const { name, kind, module, url, path } = symbol;
  const aliases = [name, name.replaceAll(".", "/")];
  const facts = [kind, symbol.extends && `extends \`${symbol.extends}\``, module && `module \`${module}\``];
  const lead = generatedSection(
    { slug: "", heading: "", level: 0, url },
    [
      deprecationOf(symbol),
      symbol.description,
      symbol.signature && codeBlock("ts", symbol.signature),
      [...facts, ...marksOf(symbol)].filter(Boolean).join(", "),
    ],
    aliases,
  );
  const sections = [lead, ...members.map((member) => memberSection(symbol, member))];
  return { path, aliases, otherUrls: [], title: name, trail: [], url, role: "reference", sections };
}

function memberSection(symbol: Ui5Symbol, member: Ui5Member): Section {
  const accessors = member.accessors ?? [];
  const forms = [member.name, ...accessors.map(({ name }) => name)];
  const names = forms.map((form) => `${symbol.name}#${form}`);
  if (member.static) names.push(`${symbol.name}.${member.name}`);
  const ownNotes = accessors
    .filter(({ description, deprecated }) => description || deprecated)
    .map((accessor) => [`\`${accessor.signature}\``, deprecationOf(accessor), accessor.description]);
  return generatedSection(
    { slug: member.slug, heading: member.name, level: 2, url: symbol.url + member.anchor },
    [
      member.kind !== "value" && codeBlock("ts", member.signature),
      deprecationOf(member),
      member.description,
      [member.kind, ...marksOf(member), ...forms.slice(1).map((form) => `\`${form}\``)].filter(Boolean).join(", "),
      ...ownNotes.map((parts) => parts.filter(Boolean).join(" ")),
    ],
    names,
  );
}

function deprecationOf({ deprecated }: Partial<Documented>): string | undefined {
  return (
    deprecated && `**Deprecated${deprecated.since ? ` since ${deprecated.since}` : ""}.** ${deprecated.text}`.trim()
  );
}

function marksOf(it: Documented): (string | undefined)[] {
  return [it.since && `since ${it.since}`, it.experimental && "experimental", it.protected && "protected"];
}
