import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, truncateSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { beforeAll, expect, test } from "vitest";
import { buildIndex, CLI, environment, runCli } from "../harness.ts";
import { bundleOf, currentVersion, listen, listingOf, LOCKS, newMachine, ONLINE, pack } from "./fixtures.ts";
import { sha256, snapshot, succeed, THEMES } from "./fixtures.ts";

let first: string;
let second: string;
const versionOf = (file: string) => listingOf(file).index.contentVersion;

beforeAll(async () => {
  first = await bundleOf({ "locks.md": LOCKS }, []);
  second = await bundleOf({ "themes.md": THEMES });
});

test("keeps the previous index for rollback", async () => {
  const machine = newMachine();
  await succeed(["pull", first, "--sha256", sha256(readFileSync(first)).toUpperCase()], machine);
  expect((await runCli(["rollback"], machine)).stderr).toContain("no previous index");
  await succeed(["pull", second], machine);
  expect(currentVersion(machine)).toBe(versionOf(second));
  expect(await succeed(["rollback"], machine)).toContain(versionOf(first));
  expect(currentVersion(machine)).toBe(versionOf(first));
  expect(await succeed(["pull", second], machine)).toContain(`Installed index ${versionOf(second)}`);
});

test.each(["docs.sqlite", "tokenizer.json"])("pulling again repairs a damaged %s", async (name) => {
  const machine = newMachine();
  await succeed(["pull", first], machine);
  const whole = snapshot(machine.SAP_DOCS_DATA);
  truncateSync(globSync(`**/${name}`, { cwd: machine.SAP_DOCS_DATA, absolute: true })[0]!, 5000);
  await succeed(["pull", first], machine);
  expect(snapshot(machine.SAP_DOCS_DATA)).toEqual(whole);
});

test("follows a redirect, and downloads nothing while the entity tag holds", async () => {
  let body = readFileSync(second);
  const statuses: number[] = [];
  const { host } = await listen(({ url, headers }, response) => {
    if (url === "/latest") return void response.writeHead(302, { location: "/file" }).end();
    const etag = `"${sha256(body)}"`;
    statuses.push(headers["if-none-match"] === etag ? 304 : 200);
    response.writeHead(statuses.at(-1)!, { etag }).end(body);
  });
  const machine = newMachine(ONLINE);
  const pull = () => succeed(["pull", `http://${host}/latest`], machine);
  expect(await pull()).toContain("Installed");
  expect(await pull()).toContain("Unchanged");
  body = readFileSync(first);
  expect(await pull()).toContain(`Installed index ${versionOf(first)}`);
  expect(statuses).toEqual([200, 304, 200]);
});

test("without an entity tag, stops after the listing of an unchanged bundle", async () => {
  const machine = newMachine(ONLINE);
  await succeed(["pull", first], machine);
  const { host } = await listen((_request, response) => void response.write(readFileSync(first).subarray(0, 20_000)));
  expect(await succeed(["pull", `http://${host}/`], machine)).toContain("Unchanged");
});

test("goes through the proxy, and opens no connection when offline", async () => {
  const tunnels: unknown[] = [];
  const origin = await listen((_request, response) => void response.end(readFileSync(second)));
  const proxy = await listen();
  proxy.server.on("connect", ({ url }, socket) => {
    tunnels.push(url);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    const onward = connect(Number(origin.host.split(":")[1]), "127.0.0.1");
    for (const end of [socket, onward]) end.on("error", () => {});
    socket.pipe(onward).pipe(socket);
  });
  const machine = newMachine({ ...ONLINE, HTTP_PROXY: `http://${proxy.host}` });
  const url = `http://${origin.host}/bundle.tar.gz`;
  expect(await runCli(["--offline", "pull", url], machine)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Offline"),
  });
  expect(tunnels).toEqual([]);
  expect(await succeed(["pull", url], machine)).toContain("Installed");
  expect(tunnels).toEqual([origin.host]);
});

test("sends a URL's credentials to that server only, and neither prints nor stores them", async () => {
  const logins: unknown[] = [];
  const store = await listen(({ headers }, response) => {
    logins.push(headers.authorization);
    response.end(readFileSync(second));
  });
  const { host } = await listen(({ url, headers }, response) => {
    logins.push(headers.authorization);
    response.writeHead(url!.startsWith("/gone") ? 404 : 302, { location: `http://${store.host}/` }).end();
  });
  const machine = newMachine(ONLINE);
  await succeed(["pull", `http://me:hush%40@${host}/file?key=hush`], machine);
  expect(logins).toEqual([`Basic ${btoa("me:hush@")}`, undefined]);
  expect(readFileSync(join(machine.SAP_DOCS_DATA, "sap-docs", "pulled.json"), "utf8")).not.toContain("hush");
  const { stderr } = await runCli(["pull", `http://me:hush@${host}/gone?key=hush`], machine);
  expect(stderr).toContain(`from http://${host}/gone (HTTP 404)`);
  expect(stderr).not.toContain("hush");
});

test("a broken or killed download loses nothing, and leaves nothing behind", async () => {
  const machine = newMachine(ONLINE);
  await succeed(["pull", second], machine);
  const before = snapshot(machine.SAP_DOCS_DATA);
  const { host } = await listen(({ url }, response) => {
    response.write(readFileSync(first).subarray(0, 500_000), () => url === "/breaks" && response.destroy());
  });
  const killed = spawn(process.execPath, [CLI, "pull", `http://${host}/stalls`], { env: environment(machine) });
  await expect
    .poll(() => globSync("**/staging-*/*.onnx", { cwd: machine.SAP_DOCS_DATA }), { timeout: 30_000 })
    .toHaveLength(1);
  killed.kill("SIGKILL");
  await once(killed, "exit");
  expect((await runCli(["pull", `http://${host}/breaks`], machine)).stderr).toContain("could not be downloaded");
  expect(snapshot(machine.SAP_DOCS_DATA)).toEqual(before);
});

test("the abap variant takes either bundle, and the full one refuses an abap bundle", async () => {
  const abap = {
    ...(await buildIndex([{ id: "guide", content: { "locks.md": LOCKS } }], ["--keyword-only"])),
    MCP_VARIANT: "abap",
  };
  await succeed(["index", "--keyword-only"], abap);
  const narrow = await pack(abap);
  expect((await runCli(["pull", narrow], newMachine())).stderr).toContain("set MCP_VARIANT=abap");
  const machine = newMachine({ MCP_VARIANT: "abap" });
  for (const file of [narrow, second]) {
    await succeed(["pull", file], machine);
    expect(currentVersion(machine, "abap")).toBe(versionOf(file));
  }
});

test.each([
  ["There is no file", ["absent.tar.gz"]],
  ["http or https URL", ["ftp://127.0.0.1/a.tar.gz"]],
  ["64 hexadecimal digits", ["a.tar.gz", "--sha256", "abc"]],
])("says: %s", async (message, args) => {
  expect(await runCli(["pull", ...args])).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
});
