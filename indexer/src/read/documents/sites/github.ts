import type { Dialect } from "../dialect.ts";
import { labelAlerts } from "./extensions.ts";

export const github: Dialect = { clean: (prose) => labelAlerts(prose).replace(/(?<!\S):arrow_\w+:/g, "") };
