import fc from "fast-check";
import { expect, test } from "vitest";
import { cookieHeader, withSetCookies } from "./cookies.ts";
import { parseSessionState } from "./session-file.ts";

const saved = (...cookies) => parseSessionState({ cookies }).cookies;
const cookie = (name, value, domain, rest = {}) => ({ name, value, domain, ...rest });

test("each host gets its own cookies", async () => {
  const cookies = saved(
    cookie("JSESSIONID", "login", "accounts.sap.com"),
    cookie("JSESSIONID", "portal", "me.sap.com", { secure: true }),
    cookie("wide", "1", ".sap.com"),
    cookie("parent", "1", "sap.com"),
    cookie("old", "1", "me.sap.com", { expires: 5 }),
    cookie("aside", "1", "me.sap.com", { path: "/other" }),
  );
  expect((await cookieHeader(cookies, "https://me.sap.com/backend")).split("; ").sort()).toEqual([
    "JSESSIONID=portal",
    "wide=1",
  ]);
  expect(await cookieHeader(cookies, "http://me.sap.com/")).toBe("wide=1");
  expect(await cookieHeader(cookies, "https://notsap.com/")).toBe("");
});

test("a reply replaces and deletes its host's cookies, and no other's", async () => {
  const before = saved(cookie("a", "1", "me.sap.com"), cookie("b", "1", "me.sap.com"), cookie("a", "1", "x.sap.com"));
  const headers = ["a=2; Path=/; Max-Age=60", "b=; Path=/; Max-Age=0", "a=3; Path=/; Domain=x.sap.com"];
  const after = await withSetCookies(before, headers, "https://me.sap.com/backend/raw");
  expect(after.map(({ name, value, domain }) => `${domain} ${name}=${value}`)).toEqual([
    "me.sap.com a=2",
    "x.sap.com a=1",
  ]);
  expect(after[0].expires - Date.now() / 1000).toBeCloseTo(60, -2);
});

test("odd spellings in a session file become what Playwright accepts", () => {
  const cookies = saved(
    cookie("a", "1", "ME.sap.com", { sameSite: "STRICT", expires: "1900000000", secure: "true" }),
    cookie("b", "1", "me.sap.com", { sameSite: "no_restriction", expires: 1_900_000_000_000 }),
    cookie("c", "1", "me.sap.com", { sameSite: null, expires: "Session" }),
    cookie("d", "1\r\nHost: other", "me.sap.com"),
  );
  expect(cookies).toMatchObject([
    { domain: "me.sap.com", path: "/", sameSite: "Strict", expires: 1_900_000_000, secure: true },
    { sameSite: "None", expires: 1_900_000_000 },
    { sameSite: "Lax", expires: -1 },
  ]);
});

test("whatever a file holds gives a valid header", async () => {
  const entry = fc.record({
    name: fc.string(),
    value: fc.string({ unit: "binary" }),
    domain: fc.constantFrom("me.sap.com", ".sap.com", ".", "com"),
    path: fc.jsonValue(),
    expires: fc.jsonValue(),
  });
  const isSendable = async (entries) => {
    const header = await cookieHeader(saved(...entries), "https://me.sap.com/");
    expect(() => new Headers({ cookie: header })).not.toThrow();
  };
  await fc.assert(fc.asyncProperty(fc.array(fc.oneof(entry, fc.jsonValue())), isSendable), { seed: 1 });
});
