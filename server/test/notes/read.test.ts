import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { connectStdio } from "../harness.ts";
import { KBA, LONG_NOTE, NOTE, notes, RESTRICTED_NOTE, URL_SECRET } from "./portal-content.ts";
import { testPortal } from "./test-portal.ts";

const portal = await testPortal();
const { call, failure, client } = await connectStdio({ ...portal.env, SAP_API_TIMEOUT_MS: "3000" });
const get = (number, offset?) => call("sap_note_get", { number, offset });
const refusal = (number) => failure("sap_note_get", { number });

test("a note comes with its header, text and tables, and passes the client's checks", async () => {
  await client.listTools();
  const note = await get(` 000${NOTE}`);
  expect(note).toMatchObject({ number: NOTE, title: "Beacon job ends with LAMP_NOT_LIT" });
  expect(note.url).toBe(`${portal.origin}/notes/${NOTE}`);
  for (const part of [
    `# ${NOTE} - Beacon job ends with LAMP_NOT_LIT\n`,
    "- Version: 7\n",
    "- Component: XX-LIGHT-ROT Beacon rotation",
    `[the KBA](${portal.origin}/notes/${KBA})`,
    "IF wicks < 2.\n  trim( ).\nENDIF.",
    "## Manual activities\n\nPolish the lens.",
    "| ZLIGHT | 750 | 758 |",
    "| ZLIGHT 758 | SAPK-75802INZLIGHT |",
    "| LENS 9.1 | 000044 |",
    "| 8800090 | Lamp driver \\| part 1 | ZLIGHT | 758 | 758 |",
    `| ${KBA} | SAP Logon hangs in fog |`,
    "| wicks.txt |",
  ]) {
    expect(note.text).toContain(part);
  }
  expect(note.text).not.toContain("Referenced by");
  expect(JSON.stringify(note)).not.toContain(URL_SECRET);
});

test("a sparse KBA about logons is a note, not a login page", async () => {
  const { text } = await get(Number(KBA));
  expect(text).toContain("Sign in at accounts.sap.com");
  expect(text).toContain("| Product |\n| --- |\n| Foghorn 2.0 |");
});

test("a long note comes in parts from one request", async () => {
  let text = "";
  let parts = 0;
  for (let offset = 0; offset !== undefined; parts++) {
    const part = await get(LONG_NOTE, offset);
    text += part.text;
    offset = part.nextOffset;
  }
  expect(parts).toBeGreaterThan(3);
  expect(text.match(/Step \d+:/g)).toEqual(Array.from({ length: 1500 }, (_, step) => `Step ${step}:`));
  expect(portal.requestsTo("/detail")).toHaveLength(1);
});

test("expired, not entitled, not found and portal down are four messages", async () => {
  const forbidden = await refusal(RESTRICTED_NOTE);
  expect(forbidden).toMatch(/not entitled.*login will not help/);
  expect(await refusal("8800777")).toMatch(/was not found.*No such document/);
  portal.overrides["/detail"] = (c) => c.text("Maintenance", 503);
  expect(await refusal(NOTE)).toMatch(/portal is down.*status 503/);
  portal.reset();
  expect(await refusal(NOTE)).toMatch(/has expired.*npm run login/);
  expect(forbidden).not.toContain("npm run login");
});

test.each([
  ["401", (c) => c.text("", 401)],
  ["a redirect to the login host", (c) => c.redirect("http://accounts.test/saml2/idp/sso")],
  ["a login form", (c) => c.html('<form><input type="password"></form>')],
])("%s means expired", async (_sign, answer) => {
  portal.overrides["/detail"] = answer;
  expect(await refusal(NOTE)).toContain("has expired");
});

test("a redirect is not followed, and its query says nothing about the session", async () => {
  portal.overrides["/detail"] = (c) => c.redirect("/elsewhere?q=/login/");
  expect(await refusal(NOTE)).toMatch(/may have moved.*status 302/);
  expect(portal.requestsTo("/elsewhere")).toEqual([]);
});

test("a refusal inside a successful reply is told apart, and an echoed cookie is masked", async () => {
  const cookie = portal.signIn();
  portal.overrides["/detail"] = (c) => c.json({ Response: { Error: { message: `No authorization for ${cookie}` } } });
  expect(await refusal(NOTE)).toMatch(/not entitled.*No authorization for REDACTED$/);
});

test.each([
  ["cut off", '{"Response":{"SAPNote":{"Title":"Protected'],
  ["empty", '{"Response":{"SAPNote":{}}}'],
  ["another note", JSON.stringify({ Response: { SAPNote: notes[NOTE] } })],
  ["over 10 MB", " ".repeat(10_000_001)],
])("a reply that is %s is no note", async (_kind, body) => {
  portal.overrides["/detail"] = (c) => c.body(body);
  const message = await refusal(KBA);
  expect(message).toContain("cannot read");
  expect(message).not.toContain("Protected");
});

test("one 5xx is retried", async () => {
  portal.overrides["/detail"] = (c) => (portal.requests.length === 1 ? c.text("", 502) : undefined);
  expect((await get(NOTE)).number).toBe(NOTE);
});

test("calls run one at a time, and a hanging one does not block the queue", async () => {
  let open = 0;
  let most = 0;
  portal.overrides["/detail"] = async (c) => {
    if (c.req.query("q") === LONG_NOTE) return new Promise(() => {});
    most = Math.max(most, ++open);
    await sleep(30);
    open--;
  };
  const [hung, ...rest] = await Promise.all([refusal(LONG_NOTE), get(NOTE), get(KBA), get(NOTE)]);
  expect(hung).toContain("did not answer in time");
  expect(rest.map((note) => note.number)).toEqual([NOTE, KBA, NOTE]);
  expect(most).toBe(1);
});

test.each(["123", "12345678901", "12a45", "../1234", ""])("%j is refused before any request", async (number) => {
  expect(await refusal(number)).toContain("4 to 10 digits");
  expect(portal.requests).toEqual([]);
});
