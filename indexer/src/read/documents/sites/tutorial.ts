import type { Dialect } from "../dialect.ts";

/** Tutorials of the SAP Developer Center. */
export const tutorial: Dialect = {
  prepare: (body) => body.replace(/^\[ACCORDION-BEGIN \[([^\]\n]*)\]\((.*)\)\]$/gm, "### $1 $2"),
  clean: (prose) =>
    prose
      .replace(/^[ \t]*\[OPTION BEGIN \[([^\]\n]*)\]\]/gm, "\n**$1**\n")
      .replace(/^[ \t]*\[(ACCORDION-END|OPTION END|DONE|VALIDATE_\d+)\]/gm, "")
      .replaceAll("!![", "!["),
};
