import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse, parseAllDocuments } from "yaml";
import { packageRoot } from "../../../shared/src/locations.ts";
import { environment, startServer } from "../harness.ts";
import { get, PING, post } from "./raw-client.ts";

const deployFile = (name: string) => join(packageRoot, "server", "deploy", name);
const read = (name: string) => readFileSync(deployFile(name), "utf8");
const INSTANCE = "10.1.2.3";

async function startWith(env: Record<string, string>) {
  const { origin } = await startServer({ ...env, MCP_DRAIN_DELAY_MS: "0" });
  const byAddress = async (path: string) => (await get(origin + path, { host: `${INSTANCE}:3122` })).status;
  return { byAddress, publicly: (await post(origin, PING, { host: "docs.example.com" })).status };
}

test("with the Kubernetes settings, clients, probes and Prometheus all get through", async () => {
  const [{ data }, deployment] = parseAllDocuments(read("kubernetes.yaml")).map((document) => document.toJS());
  const { env, livenessProbe, readinessProbe } = deployment.spec.template.spec.containers[0];
  const known = { ...data, POD_IP: INSTANCE };
  const hosts = env.at(-1).value.replace(/\$\((\w+)\)/g, (_reference: string, name: string) => known[name]);
  const { byAddress, publicly } = await startWith({ ...data, [env.at(-1).name]: hosts });
  expect(publicly).toBe(200);
  const paths = [livenessProbe.httpGet.path, "/metrics", readinessProbe.httpGet.path];
  expect(await Promise.all(paths.map(byAddress))).toEqual([200, 200, 503]);
});

test("with the Cloud Foundry settings, clients and the health check get through", async () => {
  const [application] = parse(read("cloud-foundry.yaml").replaceAll("((host))", "docs.example.com")).applications;
  const { byAddress, publicly } = await startWith(application.env);
  expect([publicly, await byAddress(application["health-check-http-endpoint"])]).toEqual([200, 200]);
});

test("the PM2 file follows the variant", () => {
  const program = ["-p", "JSON.stringify(require(process.argv[1]).apps)", deployFile("ecosystem.config.cjs")];
  const apps = execFileSync(process.execPath, program, { env: environment({ MCP_VARIANT: "ABAP" }) });
  expect(JSON.parse(String(apps))).toMatchObject([{ name: "abap-mcp-server", env: { MCP_VARIANT: "abap" } }]);
});
