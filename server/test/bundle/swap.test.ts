import { join } from "node:path";
import { expect, test } from "vitest";
import { connectHttp, runCli, startServer, writeFiles } from "../harness.ts";
import { alteredIndex, bundleOf, entriesOf, LOCKS, newMachine, PARAPHRASE, saved, succeed } from "./fixtures.ts";

test("a server under load follows pull and rollback, refuses a bad index and fails no request", async () => {
  const [old, fresh] = [await bundleOf({ "old.md": LOCKS }), await bundleOf({ "new.md": LOCKS }, [])];
  const machine = newMachine();
  await succeed(["pull", old], machine);
  const server = await startServer(machine);
  const { call } = await connectHttp(server.origin);
  const firstHit = async (query = "lock") => (await call("search", { query })).results[0]?.id;
  const becomes = (value: () => unknown) => expect.poll(value, { timeout: 30_000 });

  const answers = new Set<string>();
  const load = new AbortController();
  const clients = Array.from({ length: 8 }, async () => {
    while (!load.signal.aborted) answers.add(await firstHit().catch(String));
  });
  try {
    await becomes(() => answers.size).toBe(1);
    await succeed(["pull", fresh], machine);
    await becomes(() => firstHit(PARAPHRASE)).toBe("/guide/new");
    await succeed(["rollback"], machine);
    await becomes(firstHit).toBe("/guide/old");
    expect((await runCli(["pull", saved(Buffer.from("not a bundle"))], machine)).code).toBe(1);

    // Copied in by hand, past the checks of `pull`.
    const version = "0123456789abcdef";
    writeFiles(join(machine.SAP_DOCS_DATA, "sap-docs"), {
      [`${version}/docs.sqlite`]: alteredIndex(entriesOf(fresh), "DELETE FROM arrays"),
      "current.json": JSON.stringify({ current: version }),
    });
    const status = async () => (await fetch(`${server.origin}/status`)).json();
    await becomes(status).toMatchObject({
      status: "degraded",
      problems: expect.arrayContaining([expect.stringMatching(/cannot be read|damaged/)]),
    });
    expect(await firstHit()).toBe("/guide/old");
  } finally {
    load.abort();
    await Promise.all(clients);
  }
  expect([...answers]).toEqual(["/guide/old", "/guide/new"]);
});
