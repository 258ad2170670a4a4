import type { Paragraph } from "./markdown/blocks.ts";

const MAX_HEADING_LENGTH = 200;
const NAME = /^[@$%/.-]{0,2}[A-Za-z][\w$./:=>#~@-]*$/;
/** What sets an identifier apart from a word. */
const NOT_A_WORD = /^[@$%]|^--|\w[._]\w|^[a-z]+[A-Z][a-z]|=>|^\/\w+\/\w/;
const FILE_OR_PROSE = /\.(js|ts|json|ya?ml|xml|html|css|cds|java|md|properties|e|g|)$|^v[\d.x]+$/i;
const KEYWORDS_OR_COMMAND = /^[A-Z][A-Z-]+$|^[A-Za-z][\w-]*( [A-Za-z][\w-]*){1,3}$/;
const JOINING_WORD = /^(and|or|the|[&/|-]?)$/i;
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
  const bare = text
    .replace(/ ?\([^()]*\)/g, "")
    .replace(/:$/, "")
    .trim();
  if (codeSpans[0] === text && KEYWORDS_OR_COMMAND.test(bare)) return [bare];
  // API pages space out member access, as in `cds. connect.to ()`.
  const words = bare.replace(/^(\w*) ?\. (?=[a-z_])/, "$1.").split(/[\s,]+/);
  const names = words.filter(isIdentifier);
  const others = words.filter((word) => !names.includes(word) && !JOINING_WORD.test(word));
  return others.length <= 1 ? [...new Set(names.map(asTyped))] : [];
}

function isIdentifier(word: string): boolean {
  return NAME.test(word) && NOT_A_WORD.test(word) && !FILE_OR_PROSE.test(word);
}

/** `@UI.lineItem` is also typed without its sign; `@readonly` would be an ordinary word. */
function asTyped(name: string): string {
  return name.replace(/^@(?=\w+\.\w)|^\./, "");
}
