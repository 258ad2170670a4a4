import { expect, test } from "vitest";
import { readSettings } from "../settings/setting.ts";
import { coveoSearchUrl, fillTemplate, isSignInAddress, noteNumberInUrl } from "./addresses.ts";
import { notesSettings } from "./settings.ts";

const settingsOf = (env) => readSettings(notesSettings, env);

test.each([
  ["https://accounts.sap.com/saml2/idp/sso", true],
  ["https://accounts.sap.cn/", true],
  ["https://me.authentication.eu10.hana.ondemand.com/", true],
  ["https://idp.company.example/", true],
  ["https://me.sap.com/login/callback", true],
  ["https://me.sap.com/search?q=SAP Logon accounts.sap.com /login/", false],
  ["https://me.sap.com/notes/1234567/logon-problems", false],
])("%s asks to sign in: %s", (url, expected) => {
  expect(isSignInAddress(new URL(url), settingsOf({}))).toBe(expected);
});

test.each([
  ["/notes/0002170696/E", "2170696"],
  ["/#/note/2170696", "2170696"],
  ["/sap/support/knowledge/en/2170696?x=1", "2170696"],
  ["/x?a=1&note-number=2170696", "2170696"],
  ["/x?notenumber=2170696", "2170696"],
  ["/notes/12345678901", undefined],
  ["/notes/2024-review", undefined],
  ["/blog/2170696", undefined],
])("%s names note %s", (url, number) => expect(noteNumberInUrl(url)).toBe(number));

test("a value stays one value in a template", () => {
  const { searchUrl } = settingsOf({ SAP_SEARCH_URL: "https://portal.example/#/find?q=%7Bquery%7D&tab=1" });
  expect(fillTemplate(searchUrl, "$& {id}#\ud800")).toBe(
    "https://portal.example/#/find?q=%24%26%20%7Bid%7D%23%EF%BF%BD&tab=1",
  );
});

test("the search endpoint follows the organisation", () => {
  expect(coveoSearchUrl(settingsOf({ SAP_COVEO_ORG: "other" }))).toBe(
    "https://other.org.coveo.com/rest/search/v2?organizationId=other",
  );
});

test.each([
  ["SAP_NAV_TIMEOUT_MS", "60000ms", "whole number"],
  ["SAP_NOTE_URL", "https://me.sap.com/notes/2170696", "must contain {id}"],
  ["SAP_PROBE_URL", "me.sap.com", "http or https URL"],
  ["SAP_COVEO_ORG", "host.example/", "letters, digits"],
])("%s=%s is refused", (variable, value, problem) => {
  expect(() => settingsOf({ [variable]: value })).toThrow(new RegExp(`^${variable} .*${problem}`));
});
