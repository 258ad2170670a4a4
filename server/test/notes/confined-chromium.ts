import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright";
import { onTestFinished, type TestContext } from "vitest";
import which from "which";
import { scratchFolder } from "../harness.ts";
import { LOGIN_HOST } from "./local-portal.ts";

function requireProgram(skip: TestContext["skip"], name: string, candidates: string[]) {
  const found = process.platform !== "win32" && candidates.map((it) => which.sync(it, { nothrow: true })).find(Boolean);
  if (found) return found;
  const reason = `${name} is not installed, or this is Windows`;
  if (process.env.CI && process.platform === "linux") throw new Error(`${reason}. CI must run the browser tests.`);
  // The default reporter shows no reason for a skip.
  console.warn(`Skipped: ${reason}.`);
  return skip(reason);
}

/** The real Chromium behind a script that keeps it on this machine and counts its starts. */
export function confinedChromium(skip: TestContext["skip"], ...flags: string[]) {
  const real = requireProgram(skip, "Chromium", ["chromium", "chromium-browser", chromium.executablePath()]);
  const folder = scratchFolder();
  const [script, pids, log] = ["chromium", "pids", "log"].map((name) => join(folder, name));
  const rules = `MAP ${LOGIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;
  const command = `exec "${real}" --host-resolver-rules="${rules}" --no-proxy-server ${flags.join(" ")} "$@" 2>"${log}"`;
  writeFileSync(script, `#!/bin/sh\necho $$ >>"${pids}"\n${command}\n`, { mode: 0o755 });
  const started = () => (existsSync(pids) ? readFileSync(pids, "utf8").trim().split("\n").map(Number) : []);
  return {
    env: { SAP_CHROMIUM_PATH: script, SAP_NETWORK_IDLE_TIMEOUT_MS: "700", SAP_RENDER_SETTLE_MS: "1500" },
    starts: () => started().length,
    isRunning: () => started().some(isAlive),
    /** Needs `--remote-debugging-port=0`. */
    debuggerUrl: () => /ws:\/\/\S+/.exec(readFileSync(log, "utf8"))![0],
  };
}

function isAlive(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** A screen for the length of the test. */
export async function virtualDisplay(skip: TestContext["skip"]) {
  const xvfb = spawn(requireProgram(skip, "Xvfb", ["Xvfb"]), ["-displayfd", "1", "-nolisten", "tcp"]);
  onTestFinished(() => void xvfb.kill());
  const [number] = await once(xvfb.stdout, "data");
  return { DISPLAY: `:${String(number).trim()}` };
}
