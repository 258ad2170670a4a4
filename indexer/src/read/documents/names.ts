import type { Paragraph } from "./markdown/blocks.ts";

const MAX_HEADING_LENGTH = 200;
const NAME = /^[@$%/.-]{0,2}[A-Za-z][\w$./:=>#~@-]*$/;
/** What sets an identifier apart from a word. */
const NOT_A_WORD = /^[@$%]|^--|\w[._]\w|^[a-z]+[A-Z][a-z]|=>|^\/\w+\/\w/;
const PROSE_WITH_DOTS = /^(node\.js|e\.g|i\.e|v?[\d.x]+)$/i;
/** The titles of a SQL reference, and of Terraform's. */
const TITLED_KIND = [
  /^([A-Z][A-Z\d_]*(?: [A-Z][A-Z\d_]*)*) (?:Statement|Function|Predicate|Procedure|System View|View)(?: \(.*\))?$/,
  /^([a-z]+_\w+) \((?:Resource|Data Source|List Resource|Action|function)\)$/i,
];

/** The identifiers that a heading introduces. One that is only mentioned among other words is not defined there. */
export function namesInHeading(heading: Paragraph | undefined): string[] {
  if (!heading || heading.text.length > MAX_HEADING_LENGTH) return [];
  const { text, codeSpans } = heading;
  const titled = TITLED_KIND.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
  if (titled) return [titled];
  if (codeSpans[0] === text) return [withoutArguments(text)].filter(Boolean).map(asTyped);
  // API pages space out member access, as in `cds. connect.to ()`.
  const words = withoutArguments(text)
    .replace(/(?<=^\w+) ?\. (?=[a-z_])/, ".")
    .split(/[\s,]+/);
  const others = words.filter((word) => !isIdentifier(word) && !codeSpans.includes(word));
  const filler = others.filter((word) => !/^(and|or|the|&|\/|\||-|)$/i.test(word));
  const names =
    filler.length === 0
      ? words.filter((word) => !others.includes(word))
      : filler.length === 1
        ? words.filter(isIdentifier)
        : [];
  return [...new Set(names.map(asTyped))];
}

function withoutArguments(text: string): string {
  return text
    .replace(/ ?\([^()]*\)/g, "")
    .replace(/:$/, "")
    .trim();
}

function isIdentifier(word: string): boolean {
  return NAME.test(word) && NOT_A_WORD.test(word) && !PROSE_WITH_DOTS.test(word);
}

/** `@UI.lineItem` is also typed without its sign; `@readonly` would be an ordinary word. */
function asTyped(name: string): string {
  return name.replace(/^@(?=\w+\.\w)/, "");
}
