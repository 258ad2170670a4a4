import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import which from "which";
import { UserError } from "../../../shared/src/errors.ts";

const TEMPORARY_FOLDERS = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];

/** Runs `work` against the shipped sample, changed only in its ports, its log and having no TLS. */
export async function withNginx<Result>(ports: number[], work: (origin: string) => Promise<Result>): Promise<Result> {
  const program = which.sync("nginx", { nothrow: true });
  if (!program) throw new UserError("This check needs nginx on the PATH.");
  const folder = mkdtempSync(join(tmpdir(), "sap-docs-nginx-"));
  const address = `127.0.0.1:${await freePort()}`;
  writeFileSync(join(folder, "nginx.conf"), configuration(address, ports));
  const nginx = spawn(program, ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], { stdio: "inherit" });
  const exited = once(nginx, "exit");
  try {
    while (!(await fetch(`http://${address}/healthz`).catch(() => undefined))) {
      if (nginx.exitCode !== null) throw new UserError("nginx did not start.");
      await sleep(50);
    }
    return await work(`http://${address}`);
  } finally {
    nginx.kill();
    await exited;
    rmSync(folder, { recursive: true });
  }
}

function configuration(address: string, ports: number[]): string {
  const unused = [...ports];
  const sample = readFileSync(new URL("../../deploy/nginx.conf", import.meta.url), "utf8")
    .replace(/(?<=server 127\.0\.0\.1:)\d+/g, () => String(unused.shift()))
    .replace("443 ssl", address)
    .replace(/^ *ssl_.*$/gm, "")
    .replace("/var/log/nginx/", "");
  const paths = TEMPORARY_FOLDERS.map((name) => `${name}_temp_path ${name};`).join("\n");
  return `daemon off; pid nginx.pid; events {}\nhttp {\naccess_log off;\n${paths}\n${sample}}`;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
