import type { Dialect } from "../dialect.ts";
import { labelAlerts } from "./extensions.ts";

/** The registry shows paragraphs that start with `->`, `~>` or `!>` as callouts. */
export const terraform: Dialect = { clean: (prose) => labelAlerts(prose.replace(/^[-~!]> /gm, "> ")) };
