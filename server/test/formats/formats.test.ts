import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { FORMAT_VERSION } from "../../../shared/src/artifact/format.ts";
import { connectStdio, runCli, scratchFolder, writeFiles } from "../harness.ts";

const formats = Array.from({ length: FORMAT_VERSION }, (_, at) => at + 1);

it.each(formats)("serves an index of format %i as its release wrote it", async (format) => {
  const stored = gunzipSync(readFileSync(new URL(`${format}.sqlite.gz`, import.meta.url)));
  const env = { SAP_DOCS_INDEX: join(writeFiles(scratchFolder(), { "docs.sqlite": stored }), "docs.sqlite") };
  const server = await connectStdio(env);
  const first = async (query) => (await server.call("search", { query })).results[0];
  expect(await first("lock.timeout")).toMatchObject({ id: "/guide/locks", metadata: { exact: true } });
  expect(await first("run a recurring task")).toMatchObject({ id: "/guide/jobs" });
  expect((await server.call("fetch", { id: "/guide/locks" })).text).toContain("Seconds until a lock is released.");
  expect(await runCli(["status"], env)).toMatchObject({ code: 0, stdout: expect.stringContaining("hybrid") });
});
