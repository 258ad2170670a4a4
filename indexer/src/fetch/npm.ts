import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { extract } from "tar";
import type { Checkout } from "./checkout.ts";
import { runTool } from "./run-tool.ts";

const PACKAGE_AND_REF = /^(@[\w.-]+\/)?\w[\w.-]*@[\w^~<>=*][\w.^~<>=* |+-]*$/;
const PATIENCE = [
  "--fetch-retries=1",
  "--fetch-retry-mintimeout=1000",
  "--fetch-timeout=60000",
  "--no-update-notifier",
];

interface Release {
  version: string;
  time?: Record<string, string>;
}

/** Unpacks a package and runs none of it. npm does the download, so the user's registry and proxy apply. */
export async function fetchNpm(name: string, ref: string, root: string, held?: Checkout): Promise<Checkout> {
  if (!PACKAGE_AND_REF.test(`${name}@${ref}`)) throw new Error(`${name}@${ref} is no package name and version`);
  const npm = (...args: string[]): Promise<string> => runTool("npm", [...args, ...PATIENCE], { cwd: process.cwd() });
  const found = await npm("view", `${name}@${ref}`, "name", "version", "time", "--json");
  const release = [JSON.parse(found || "[]") as Release | Release[]].flat().at(-1);
  if (!release) throw new Error(`the registry has no ${name}@${ref}`);
  const { version, time } = release;
  if (held?.revision === version) return held;

  rmSync(root, { recursive: true, force: true });
  mkdirSync(root, { recursive: true });
  const packed = await npm("pack", `${name}@${version}`, "--ignore-scripts", "--pack-destination", root);
  const file = join(root, packed.split("\n").at(-1)!);
  await extract({ file, cwd: root, strip: 1, filter: (_path, entry) => "type" in entry && entry.type === "File" });
  rmSync(file);
  // Some mirrors keep no release dates.
  return { root, revision: version, date: (time?.[version] ?? new Date().toISOString()).slice(0, 10) };
}
