import type { Dialect } from "../dialect.ts";
import { labelAlerts } from "./extensions.ts";

export const docsify: Dialect = {
  contents: /(^|\/)_(sidebar|navbar)\.md$/i,
  clean: (prose) =>
    labelAlerts(prose.replace(/^([ \t]*)\?> /gm, "$1> **Tip:** ").replace(/^([ \t]*)!> /gm, "$1> **Important:** ")),
};
