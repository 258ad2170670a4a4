import { fillTemplate, noteNumber } from "./addresses.ts";
import { PortalFailure, statusFailure, type FailureKind } from "./failure.ts";
import { oneLine, plainTitle, type NoteHit } from "./note.ts";
import type { Portal, Turn } from "./portal.ts";
import { jsonOf } from "./reply.ts";

/** What lies at a dotted path. Every part of the portal's JSON is optional. */
function at(json: unknown, path: string): unknown {
  return path.split(".").reduce((part, key) => (part as Record<string, unknown> | undefined)?.[key], json);
}

/** Single values are wrapped as `{value}` and table cells are not; this reads both. */
export function textAt(json: unknown, path: string): string {
  const value = at(json, `${path}.value`) ?? at(json, path);
  return typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
}

export function rowsAt(json: unknown, path: string): unknown[] {
  const rows = at(json, `${path}.Items`);
  return Array.isArray(rows) ? rows : [];
}

export async function readDetail(
  portal: Portal,
  number: string,
  turn: Turn,
): Promise<{ hit: NoteHit; detail: unknown }> {
  const reply = await portal.request(fillTemplate(portal.settings.detailUrl, number), turn);
  if (reply.status !== 200 && reply.status !== 404) throw statusFailure(reply.status, reply.url);
  const response = at(jsonOf(reply), "Response");
  const refusal = ["Code", "code", "Message", "message"].map((key) => textAt(response, `Error.${key}`)).join(" ");
  const said = oneLine(portal.session.mask(`${refusal} ${textAt(response, "Error")}`)).slice(0, 300);
  if (said) throw new PortalFailure(kindOfRefusal(said), `The portal says: ${said}`, true);
  // Not final: the endpoint itself may be what is gone.
  if (reply.status === 404) throw new PortalFailure("missing", "The portal answered with status 404.");

  const detail = at(response, "SAPNote");
  if (!textAt(detail, "Title") && !textAt(detail, "LongText")) throw new PortalFailure("changed", "It holds no note.");
  if ((noteNumber(textAt(detail, "Header.Number")) ?? number) !== number) {
    throw new PortalFailure("changed", "It holds another note.");
  }
  const hit = {
    number,
    title: plainTitle(portal.session.mask(textAt(detail, "Title")), number),
    url: fillTemplate(portal.settings.noteUrl, number),
    component: oneLine(textAt(detail, "Header.SAPComponentKey")).slice(0, 100) || undefined,
  };
  return { hit, detail };
}

/** The portal's codes are not documented, so its wording decides, and is passed on. */
function kindOfRefusal(said: string): FailureKind {
  if (/authori[sz]|entitle|permission|forbidden|denied|^403\b/i.test(said)) return "forbidden";
  return /internal.(server.)?error|temporar|maintenance|time.?out|^5\d\d\b/i.test(said) ? "down" : "missing";
}
