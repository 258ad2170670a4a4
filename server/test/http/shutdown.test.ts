import { once } from "node:events";
import { connect } from "node:net";
import { expect, test } from "vitest";
import { startServer } from "../harness.ts";
import { get, holdCall, post } from "./raw-client.ts";

const PATIENT = { timeout: 20_000 };

test("a stopping server closes its port, answers the open call and does not wait for idle connections", async () => {
  const { origin, child } = await startServer({ MCP_DRAIN_TIMEOUT_MS: "600000" });
  await once(connect(Number(new URL(origin).port), "127.0.0.1"), "connect");
  const call = await holdCall(origin);
  const exited = once(child, "exit");
  child.kill("SIGTERM");
  await expect.poll(() => post(origin).catch((error) => error.code), PATIENT).toBe("ECONNREFUSED");
  expect(await call.finish()).toMatchObject({ status: 200, headers: { connection: "close" } });
  expect(await exited).toEqual([0, null]);
});

test("during the delay it is not ready but still serves, and a later signal ends it", async () => {
  const { origin, child } = await startServer({ MCP_DRAIN_DELAY_MS: "600000" });
  child.kill("SIGTERM");
  await expect.poll(async () => (await get(`${origin}/readyz`)).json().status, PATIENT).toBe("draining");
  expect(await post(origin)).toMatchObject({ status: 200, headers: { connection: "close" } });
  expect((await get(`${origin}/health`)).status).toBe(200);
  await expect.poll(() => (child.kill("SIGINT"), child.exitCode ?? child.signalCode), PATIENT).not.toBeNull();
});

test("a call that outlasts the timeout is cut off and reported", async () => {
  const { origin, stop, log } = await startServer({ MCP_DRAIN_TIMEOUT_MS: "100" });
  const { answer } = await holdCall(origin);
  await stop();
  await expect(answer).rejects.toThrow("socket hang up");
  expect(log()).toContain('Stopped with requests unanswered {"requests":1}');
});
