import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import Database from "better-sqlite3";
import { Header, list, type HeaderData } from "tar";
import { globSync } from "tinyglobby";
import { onTestFinished } from "vitest";
import { PAGES, QUESTION } from "../../../.ci/sample-sources.mjs";
import { buildIndex, runCli, scratchFolder, writeFiles } from "../harness.ts";

type Env = Record<string, string>;
export type Entry = HeaderData & { path: string; body: Buffer };

export const ONLINE = { SAP_DOCS_OFFLINE: "false" };
export const { "locks.md": LOCKS, "themes.md": THEMES } = PAGES;
/** Shares no word with LOCKS. */
export const PARAPHRASE = QUESTION.query;

export const sha256 = (bytes: Buffer) => createHash("sha256").update(bytes).digest("hex");

/** A machine with no index and no model. */
export const newMachine = (env: Env = {}) => ({ SAP_DOCS_DATA: scratchFolder(), MODELS_DIR: "", ...env });

export async function succeed(args: string[], env: Env) {
  const { code, stdout, stderr } = await runCli(args, env);
  if (code !== 0) throw new Error(stderr);
  return stdout;
}

export async function pack(env: Env, ...options: string[]) {
  const file = join(scratchFolder(), "my bundle.tar.gz");
  await succeed(["pack", file, ...options], env);
  return file;
}

export async function bundleOf(content: Record<string, string>, indexOptions = ["--keyword-only"]) {
  return pack(await buildIndex([{ id: "guide", content }], indexOptions));
}

const REMOTE = "https://me:hushword@git.example/";
const repositories = scratchFolder();
/** Online, with the URLs of `gitOrigin` leading to folders. */
export const WITH_GIT = {
  ...ONLINE,
  GIT_CONFIG_COUNT: "1",
  GIT_CONFIG_KEY_0: `url.${pathToFileURL(repositories).href}/.insteadOf`,
  GIT_CONFIG_VALUE_0: REMOTE,
};

export function gitOrigin(content: Record<string, string>) {
  const cwd = writeFiles(mkdtempSync(join(repositories, "docs-")), content);
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], { cwd });
  git("init", "--initial-branch=main");
  git("add", "--all");
  git("-c", "commit.gpgSign=false", "commit", "-m", "Add pages");
  return { git: REMOTE + basename(cwd) };
}

export function entriesOf(file: string) {
  const entries: Entry[] = [];
  list({
    file,
    sync: true,
    onReadEntry(entry) {
      const chunks: Buffer[] = [];
      entry.on("data", (chunk) => chunks.push(chunk));
      entry.on("end", () => entries.push({ path: entry.path, body: Buffer.concat(chunks) }));
    },
  });
  return entries;
}

export const listingOf = (file: string) => JSON.parse(entriesOf(file)[0]!.body.toString());

export function tarOf(entries: Entry[]) {
  const blocks = entries.flatMap(({ body, ...fields }) => {
    const header = new Header({ type: "File", size: body.length, mode: 0o644, mtime: new Date(0), ...fields });
    header.encode();
    return [header.block!, body, Buffer.alloc(-body.length & 511)];
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]);
}

export const archiveOf = (entries: Entry[]) => gzipSync(tarOf(entries), { level: 1 });

/** The entries with a changed listing, or with changed files whose checksums are listed rightly. */
export function forge([first, ...rest]: Entry[], change: (listing: any) => void, bodies: Record<string, Buffer> = {}) {
  const listing = JSON.parse(first!.body.toString());
  for (const [path, body] of Object.entries(bodies)) listing.files[path] = { bytes: body.length, sha256: sha256(body) };
  change(listing);
  const files = rest.map(({ path, body }) => ({ path, body: bodies[path] ?? body }));
  return [{ path: first!.path, body: Buffer.from(JSON.stringify(listing)) }, ...files];
}

export function alteredIndex(entries: Entry[], sql: string) {
  const file = saved(entries.at(-1)!.body);
  new Database(file).exec(sql).close();
  return readFileSync(file);
}

export function saved(bytes: Buffer) {
  const file = join(scratchFolder(), "bundle.tar.gz");
  writeFileSync(file, bytes);
  return file;
}

/** Every path below a folder, with the checksums of the files. */
export function snapshot(cwd: string) {
  const paths = globSync("**", { cwd, dot: true, onlyFiles: false }).sort();
  return paths.map((path) => (path.endsWith("/") ? path : `${path} ${sha256(readFileSync(join(cwd, path)))}`));
}

export const currentVersion = ({ SAP_DOCS_DATA }: Env, variant = "sap-docs") =>
  JSON.parse(readFileSync(join(SAP_DOCS_DATA!, variant, "current.json"), "utf8")).current;

export async function listen(listener?: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { server, host: `127.0.0.1:${(server.address() as any).port}` };
}
