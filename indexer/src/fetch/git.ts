import { mkdirSync, rmSync } from "node:fs";
import { join, posix } from "node:path";
import { expand } from "brace-expansion";
import { globSync } from "tinyglobby";
import type { Source } from "../sources/schema.ts";
import type { Checkout } from "./checkout.ts";
import { runTool, type RunOptions } from "./run-tool.ts";

const FIRST_ANSWER_MS = 30_000;
const CONFIG = ["core.autocrlf=false", "core.longpaths=true", "gc.auto=0", "maintenance.auto=false"];
const ENVIRONMENT = {
  GIT_TERMINAL_PROMPT: "0",
  GIT_LFS_SKIP_SMUDGE: "1",
  GIT_HTTP_LOW_SPEED_LIMIT: "100",
  GIT_HTTP_LOW_SPEED_TIME: "120",
  LC_ALL: "C",
};

/** Brings `root` to the tip of `ref`: one commit, and only the files that `sources` select. */
export async function fetchGit(url: string, ref: string, sources: Source[], root: string): Promise<Checkout> {
  mkdirSync(root, { recursive: true });
  // Named outright, so that git never falls back to a repository around the data folder.
  const env = { ...ENVIRONMENT, GIT_DIR: join(root, ".git"), GIT_WORK_TREE: root, GIT_INDEX_FILE: undefined };
  const git = (args: string[], options?: Partial<RunOptions>): Promise<string> =>
    runTool("git", [...CONFIG.flatMap((setting) => ["-c", setting]), ...args], { cwd: root, env, ...options });

  // A killed build leaves these; no other build is running.
  for (const lock of globSync([".git/*.lock", ".git/info/*.lock"], { cwd: root, absolute: true })) rmSync(lock);
  await git(["init", "--quiet", "--template="]);
  await git(["config", "remote.origin.url", url]);
  await git(["fetch", "--verbose", "--progress", "--depth=1", "--filter=blob:none", "--no-tags", "origin", ref], {
    firstOutputMs: FIRST_ANSWER_MS,
  });
  await git(["sparse-checkout", "set", "--no-cone", "--stdin"], { input: sources.flatMap(sparsePatterns).join("\n") });
  await git(["checkout", "--quiet", "--force", "--detach", "FETCH_HEAD"]);
  const [revision = "", date = ""] = (await git(["log", "-1", "--no-show-signature", "--format=%H %cs"])).split(" ");
  return { root, revision, date };
}

/** Git's patterns know no braces or groups and mind letter case. They may select more than the globs, never less. */
export function sparsePatterns({ folder, files }: Pick<Source, "folder" | "files">): string[] {
  const anyCase = (glob: string): string =>
    glob.replace(/[a-z]/gi, (letter) => `[${letter.toLowerCase()}${letter.toUpperCase()}]`);
  const literalFolder = folder.replace(/[*?[\\]/g, "\\$&");
  return files
    .flatMap((glob) => expand(glob))
    .map((glob) => posix.join("/", literalFolder, /[[(!\\]/.test(glob) ? "**" : anyCase(glob)));
}
