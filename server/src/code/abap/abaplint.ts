import { createRequire } from "node:module";
import type * as Abaplint from "@abaplint/core";

/** For the worker only: it takes a third of a second to load, and tens of megabytes. */
export const abaplint: typeof Abaplint = createRequire(import.meta.url)("@abaplint/core");
