import { join } from "node:path";
import { expect, test } from "vitest";
import { buildIndex, runCli, scratchFolder, writeFiles } from "../harness.ts";
import { SOURCES } from "./documents.ts";
import { article, articles, helpResult, helpResults, post, posts } from "./replies.ts";
import { mockServices, send } from "./services.ts";

const { help, community, heroes, env } = await mockServices();
const index = await buildIndex(SOURCES);
const states = (stdout) => Object.fromEntries(JSON.parse(stdout).checks.map(({ name, state }) => [name, state]));

test("a sound installation passes", async () => {
  help.answer = () => helpResults(helpResult());
  community.answer = () => posts([post(1, "ABAP")]);
  heroes.answer = () => articles(article("/en/blog/abap", "ABAP"));
  const { code, stdout } = await runCli(["doctor", "--json"], { ...index, ...env, SAP_DOCS_LIVE_DEADLINE_MS: "30000" });
  expect(states(stdout)).toEqual({
    "Node.js": "ok",
    "better-sqlite3": "ok",
    Index: "ok",
    Model: "ok",
    "SAP Help": "ok",
    "SAP Community": "ok",
    "Software Heroes": "ok",
    "SAP Discovery Center": "ok",
    "SAP Notes": "off",
  });
  expect(code).toBe(0);
});

test("each failure comes with its remedy", async () => {
  help.answer = (_seen, response) => void response.destroy();
  community.answer = send(403);
  const SAP_STATE_PATH = join(writeFiles(scratchFolder(), { "session.json": "{" }), "session.json");
  const { code, stdout } = await runCli(["doctor"], { ...env, MODELS_DIR: scratchFolder(), SAP_STATE_PATH });
  expect(stdout).toMatch(/fail +Index: .*`sap-docs index`/);
  expect(stdout).toMatch(/fail +Model: .*not installed.*\n.*sap-docs pull/);
  expect(stdout).toMatch(/fail +SAP Help: .*unreachable.*\n.*HTTPS_PROXY/);
  expect(stdout).toMatch(
    /fail +SAP Community: .*403.*\n.*SAP_DOCS_LIVE_SOURCES=sap-help,software-heroes,discovery-center/,
  );
  expect(stdout).toMatch(/warn +Software Heroes: .*0 results/);
  expect(stdout).toMatch(/fail +SAP Notes: .*notes login/);
  expect(code).toBe(1);
});
