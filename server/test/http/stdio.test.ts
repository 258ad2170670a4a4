import { describe, expect, test } from "vitest";
import { buildIndex, connectStdio, runCli } from "../harness.ts";
import { rpc } from "./raw-client.ts";

const content = { "locks.md": "# Locks\n\nAn enqueue lock protects a row while it is edited." };
const env = await buildIndex([{ id: "guide", content }]);
const OPENING = [
  rpc("initialize", { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "test", version: "1" } }, 0),
  { jsonrpc: "2.0", method: "notifications/initialized" },
];
const search = (id: number) => rpc("tools/call", { name: "search", arguments: { query: "enqueue lock" } }, id);

/** Sends the lines, closes stdin, and parses every line of stdout. */
async function converse(lines: unknown[], settings: Record<string, string> = env) {
  const input = [...OPENING, ...lines].map((line) => `${typeof line === "string" ? line : JSON.stringify(line)}\r\n`);
  const { code, stdout, stderr } = await runCli(["stdio"], settings, input.join(""));
  const answers = stdout.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));
  return { code, stderr, answers, answerTo: (id: number) => answers.find((answer) => answer.id === id) };
}

describe("stdio", () => {
  test("stdout has only JSON-RPC, and the server ends with stdin once it has answered", async () => {
    const { code, answers, answerTo } = await converse([search(1), search(2)], { ...env, LOG_LEVEL: "debug" });
    expect([code, answers.map(({ jsonrpc }) => jsonrpc)]).toEqual([0, ["2.0", "2.0", "2.0"]]);
    expect(answerTo(2).result.structuredContent.results[0].id).toBe("/guide/locks");
  });

  test("a bad line gets an error, and the next call works", async () => {
    const { answers, answerTo, stderr } = await converse(['{"confidential', { hello: 1 }, rpc("ping", {}, 1)]);
    expect(answers.flatMap(({ error }) => error?.code ?? [])).toEqual([-32700, -32600]);
    expect(answerTo(1).result).toEqual({});
    expect(stderr).not.toContain("confidential");
  });

  test("a cancelled call does not keep the server alive", async () => {
    const cancel = { jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 1 } };
    expect((await converse([search(1), cancel])).code).toBe(0);
  });

  test("a line past the limit ends the server with the reason", async () => {
    const { code, stderr } = await converse(["x".repeat(11 * 2 ** 20)]);
    expect([code, stderr]).toEqual([1, expect.stringContaining("longer than 10 MB")]);
  });

  test("without an index it starts, builds nothing, and names the command", async () => {
    const { answerTo, stderr } = await converse([search(1)], { HOME: "/nonexistent", SAP_DOCS_DATA: "/nonexistent/a" });
    expect(answerTo(1).result).toMatchObject({ isError: true, content: [{ text: expect.stringContaining("index`") }] });
    expect(stderr).toContain("sap-docs index");
  });
});

describe("what a client is offered", async () => {
  const { client } = await connectStdio({ ...env, SAP_DOCS_OFFLINE: "false" });

  test("tools are read-only, with flat schemas that every client takes", async () => {
    const { tools } = await client.listTools();
    expect(tools.slice(0, 2).map(({ name }) => name)).toEqual(["search", "fetch"]);
    for (const { annotations, inputSchema } of tools) {
      expect(annotations).toMatchObject({ readOnlyHint: true, destructiveHint: false });
      expect(JSON.stringify(inputSchema)).not.toMatch(/"(\$\w+|(any|one|all)Of|additionalProperties)":|"type":\[/);
    }
  });

  test("each of the four prompts works with and without arguments", async () => {
    const { prompts } = await client.listPrompts();
    expect(prompts.map(({ name, arguments: given }) => `${name}(${given!.map((it) => it.name)})`)).toEqual([
      "sap_search_help(domain,context)",
      "sap_troubleshoot(error_message,technology)",
      "abap_search_help(topic,flavor)",
      "abap_troubleshoot(error_message,context)",
    ]);
    for (const { name, arguments: given } of prompts) {
      const { messages } = await client.getPrompt({ name, arguments: { [given![0]!.name]: "ITAB_DUPLICATE_KEY" } });
      expect(messages).toMatchObject([{ role: "user", content: { text: expect.stringContaining("ITAB_DUPLICATE") } }]);
      expect(JSON.stringify(await client.getPrompt({ name }))).toContain("`search`");
    }
    await expect(client.getPrompt({ name: "other" })).rejects.toThrow("no prompt named");
  });

  test("the abap variant lists its two prompts and still gives the others", async () => {
    const asked = [rpc("prompts/list", {}, 1), rpc("prompts/get", { name: "sap_troubleshoot" }, 2)];
    const { answerTo } = await converse(asked, { ...env, MCP_VARIANT: "abap" });
    expect(answerTo(1).result.prompts).toMatchObject([{ name: "abap_search_help" }, { name: "abap_troubleshoot" }]);
    expect(answerTo(2).result.messages).toHaveLength(1);
  });
});
