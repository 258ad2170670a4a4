import { z } from "zod";
import type { Level } from "../../../../shared/src/datasets/released-objects.ts";
import { indexHolder } from "../../store/index-holder.ts";
import { pageByKey } from "../../store/pages.ts";
import { defineTool } from "../../tools/tool.ts";
import { ObjectList, systemInput } from "../objects/object-list.ts";
import { fitting, unlessEmpty } from "../reply-size.ts";
import { analyser, codeInput } from "./analyser.ts";
import { classifyUsages } from "./classify-usages.ts";

const KEYWORD_DOCUMENTATION = "https://help.sap.com/doc/abapdocu_latest_index_htm/latest/en-US/";
const MAX_LINES = 12;
const REPLY_CHARACTERS = 36_000;

export const cleanCoreTool = defineTool({
  name: "abap_check_clean_core",
  title: "Clean core check",
  description:
    "Review ABAP or CDS source for clean core and ABAP Cloud: each SAP object used with its lines, state, level " +
    "and successors, each forbidden statement, and an overall level from A (released APIs only) to D.",
  input: z.object({ code: codeInput.refine((code) => code.trim() !== "", "is empty"), ...systemInput }),
  live: false,
  async run({ code, ...system }, { context, signal }) {
    const list = new ObjectList(context, system);
    const index = context.use(indexHolder).require();
    const { checkedAs, usages, forbidden, blindSpots } = await context.use(analyser).run("inventory", { code }, signal);
    const { objects, unlisted, customerObjects } = classifyUsages(usages, list);
    objects.sort((a, b) => b.level.localeCompare(a.level));
    const statements = withLines(forbidden, ({ statement }) => statement).map(({ statement, page, lines }) => {
      const indexed = pageByKey(index, `/abap-docs-standard/${page}`);
      return { statement, lines, url: indexed?.url ?? `${KEYWORD_DOCUMENTATION}${page}.html`, id: indexed?.id };
    });
    const unknown = [
      ...withLines(blindSpots, ({ reason }) => reason).map(({ reason, lines }) => ({ reason, lines })),
      ...unlisted.map(({ name, kind, lines, note }) => ({ name, kind, reason: "not listed", lines, note })),
    ];

    // Classic ABAP is level B at best.
    const worst = [statements.length > 0 ? "B" : "A", objects[0]?.level ?? "A"].sort()[1] as Level;
    const isOpen = unknown.length > 0 && worst !== "D";
    const isCloudOnly = system.system_type === "public_cloud" || system.system_type === "btp";
    const isRefused =
      statements.length > 0 || objects.some(({ level, state }) => level !== "A" && state !== "deprecated");
    const counts = { A: 0, B: 0, C: 0, D: 0, unknown: unknown.length, forbiddenStatements: statements.length };
    for (const { level } of objects) counts[level]++;

    const shownStatements = fitting(statements.map(briefLines), REPLY_CHARACTERS / 3);
    const room = REPLY_CHARACTERS - JSON.stringify(shownStatements).length;
    const shownObjects = fitting(objects.map(briefLines), room - Math.min(JSON.stringify(unknown).length, room / 3));
    const shownUnknown = fitting(unknown.map(briefLines), room - JSON.stringify(shownObjects).length);
    const omitted =
      [statements, objects, unknown].flat().length - [shownStatements, shownObjects, shownUnknown].flat().length;
    return {
      // A and B count as clean, which code with unknown parts has not been shown to be.
      level: isOpen && worst < "C" ? "unknown" : worst,
      levelAtBest: isOpen ? worst : undefined,
      abapCloudReady: isRefused ? "no" : unknown.length > 0 ? "unknown" : "yes",
      counts,
      objects: shownObjects,
      forbiddenStatements: shownStatements,
      unknown: shownUnknown,
      notes: unlessEmpty([
        isCloudOnly && isRefused && `${system.system_type} runs only ABAP Cloud, so this code will not activate there.`,
        unlisted.length > 0 &&
          "An SAP object that is not listed is not released, and usually level C. It may also be yours or a partner's.",
        customerObjects > 0 && `Customer objects used: ${customerObjects}. Their own code was not checked.`,
        omitted > 0 && `${omitted} entries did not fit; check the code in parts to see them.`,
      ]),
      checkedAs,
      ...list.about,
    };
  },
});

/** The first item for each key, with the lines of all. */
function withLines<Item extends { line: number }>(
  items: Item[],
  keyOf: (item: Item) => string,
): (Item & { lines: number[] })[] {
  const groups = new Map<string, Item & { lines: number[] }>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? { ...item, lines: [] };
    groups.set(keyOf(item), group);
    group.lines.push(item.line);
  }
  return [...groups.values()];
}

function briefLines<Item extends { lines: number[] }>(item: Item): Item & { line: number; moreLines?: number } {
  const lines = [...new Set(item.lines)].sort((a, b) => a - b);
  const moreLines = lines.length > MAX_LINES ? lines.length - MAX_LINES : undefined;
  return { ...item, line: lines[0]!, lines: lines.slice(0, MAX_LINES), moreLines };
}
