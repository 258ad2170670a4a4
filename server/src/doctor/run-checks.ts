import type { Context } from "../context.ts";
import { check, type Check } from "./check.ts";
import { checkLiveSources } from "./live-checks.ts";
import { examineIndex, examineModel, examineNode, examineSqlite } from "./local-checks.ts";

export async function runChecks(context: Context): Promise<Check[]> {
  // These come first because they block the thread, which would falsify the live sources' times.
  const local = [
    await check("Node.js", examineNode),
    await check("better-sqlite3", examineSqlite),
    await check("Index", () => examineIndex(context)),
    await check("Model", () => examineModel(context)),
  ];
  return [...local, ...(await Promise.all(checkLiveSources(context)))];
}
