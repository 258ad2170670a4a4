import { expect, test } from "vitest";
import { diagnosisReport } from "./diagnosis-report.ts";
import { linkWithoutSecrets } from "./secrets.ts";

test.each([
  ["/a?version=2023.001&access_token=x#part", "/a?version=2023.001#part"],
  [`/a?t=${"Zm9v".repeat(8)}`, "/a"],
  ["/a;jsessionid=x?next=%2Fb%3Ftoken%3Dx", "/a"],
  ["/#/notes/1?sig=x&lang=E", "/#/notes/1?lang=E"],
  ["https://user:x@portal.example/a", "/a"],
])("the link %s becomes %s", (href, expected) => {
  expect(linkWithoutSecrets(href, "https://portal.example")).toBe(`https://portal.example${expected}`);
});

const search = (rest) => ({
  url: "https://search.example/?q=private",
  method: "POST",
  isSearch: true,
  requestHeaders: { authorization: "Bearer the-search-token", referer: "https://portal.example/?code=private" },
  requestBody: '{"refreshToken": "private"}',
  replyHeaders: { "set-cookie": "a=private" },
  replyBody: "",
  ...rest,
});

test("a report masks a token before it cuts the body", () => {
  const report = diagnosisReport([search({ replyBody: `${"x".repeat(511_990)}the-search-token, and more` })], []);
  expect(report.searches[0].replyBody).toHaveLength(512_000);
  expect(JSON.stringify(report)).not.toMatch(/the-search|private/);
});

test("a report is bounded", () => {
  const { searches } = diagnosisReport(Array(300).fill(search({ replyBody: "x".repeat(100_000) })), []);
  expect(searches).toHaveLength(200);
  expect(searches.map(({ requestBody, replyBody }) => requestBody + replyBody).join("")).toHaveLength(5_000_000);
});
