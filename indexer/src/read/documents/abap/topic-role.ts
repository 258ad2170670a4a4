import type { PageRole } from "../../../../../shared/src/page.ts";
import { annotationOf, syntaxOf, type Topic } from "./titles.ts";

const BY_NAME: [RegExp, PageRole][] = [
  [/_GLOSRY$/, "glossary"],
  [/_SHORTREF$/, "short-reference"],
  [/_ABEXAS?$/, "example"],
  [/^ABENNEWS/, "news"],
  [/_GUIDL$/, "rule"],
  [/_OBS(OLETE?)?$/, "obsolete"],
];
/** Pages that repeat or list the others. */
export const DIRECTORY: RegExp = /_GLOSSARY$|^ABENABAP_(INDEX|SUBJECTS|EXAMPLES|SHORTREF)$/;

export function roleOfTopic({ page, ancestors }: Topic, isLinkList: boolean): PageRole {
  if (isLinkList || DIRECTORY.test(page.path)) return "overview";
  const named = BY_NAME.find(([pattern]) => pattern.test(page.path))?.[1];
  if (named) return named;
  if (ancestors.some((above) => above.page.path.endsWith("_OBSOLETE"))) return "obsolete";
  if (ancestors.some((above) => above.page.path.startsWith("ABENNEWS"))) return "news";
  return syntaxOf(page) || annotationOf(page) || /^ABAP|_FUNC(TIONS?)?$|^ABENCONSTRUCTOR_EXPRESSION_/.test(page.path)
    ? "reference"
    : "guide";
}
