// Mirrors the commit checked out in the working folder into the abap-mcp-server repository, one way.
// Usage: node .ci/sync-mirror.mjs <URL or path of the downstream repository> [branch]
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runScript } from "./script.mjs";

const WORKFLOWS = ".github/workflows";
/** Git pathspecs. Indexes and images are published from here alone, and deployment is the downstream's affair. */
const EXCLUDED = [
  ".ci/sync-mirror.*",
  `${WORKFLOWS}/sync-abap.yml`,
  `${WORKFLOWS}/index.yml`,
  `${WORKFLOWS}/images.yml`,
  `${WORKFLOWS}/deploy*`,
];
const CONTAINER_FILES = ["Dockerfile.indexer", "Dockerfile.server", "server/deploy/compose.yaml"];
const NAME = "abap-mcp-server";
const DESCRIPTION = "An MCP server that gives an AI assistant the right passage of ABAP documentation in one call";
const TRAILER = "Mirrored-from:";

/** The token travels in the environment, so that no command line, message or file shows it. */
function gitIn(folder) {
  const token = process.env.ABAP_REPO_SYNC_TOKEN?.trim();
  const env = { ...process.env, GIT_TERMINAL_PROMPT: "0" };
  if (token) env.MIRROR_HEADER = `Authorization: Basic ${btoa(`x-access-token:${token}`)}`;
  const options = [
    ...(token ? ["--config-env=http.extraHeader=MIRROR_HEADER"] : []),
    ...[`user.name=${NAME} sync`, "user.email=sync@invalid", "commit.gpgSign=false"].flatMap((it) => ["-c", it]),
  ];
  return (...args) => execFileSync("git", [...options, ...args], { cwd: folder, env, encoding: "utf8", stdio: "pipe" });
}

const paths = (output) => output.split("\0").filter(Boolean);

function patchText(file, change) {
  if (existsSync(file)) writeFileSync(file, change(readFileSync(file, "utf8")));
}

function patchJson(file, change) {
  patchText(file, (text) => {
    const json = JSON.parse(text);
    change(json);
    return `${JSON.stringify(json, null, 2)}\n`;
  });
}

function patchIdentity(folder, remote) {
  writeFileSync(join(folder, ".mcp-variant"), "abap\n");
  for (const file of CONTAINER_FILES) {
    patchText(join(folder, file), (text) => text.replace(/(?<=MCP_VARIANT(=|:-))sap-docs/g, "abap"));
  }
  const url = URL.parse(remote);
  const home = url?.protocol === "https:" ? url.origin + url.pathname.replace(/\.git$/, "") : undefined;
  patchJson(join(folder, "package.json"), (json) =>
    Object.assign(json, {
      name: NAME,
      description: DESCRIPTION,
      repository: home && { type: "git", url: `git+${home}.git` },
      homepage: home,
      bugs: home && `${home}/issues`,
    }),
  );
  patchJson(join(folder, "package-lock.json"), (json) => (json.name = json.packages[""].name = NAME));
}

/** Workflows that the downstream added or edited itself, and that the mirrored tree does not bring. */
function ownWorkflows(git) {
  return paths(git("diff", "--cached", "--name-only", "--no-renames", "-z", "--diff-filter=D", "--", WORKFLOWS))
    .filter((path) => path !== `${WORKFLOWS}/sync-abap.yml`)
    .filter((path) => !git("log", "-1", "--format=%B", "--", path).includes(TRAILER));
}

function sync(remote, branch, folder) {
  const upstream = gitIn(process.cwd());
  const commit = upstream("rev-parse", "HEAD").trim();
  if (/\[skip-sync\]/i.test(upstream("log", "-1", "--format=%B"))) return "Skipped: the commit says [skip-sync].";
  if (/^https:/i.test(remote) && !process.env.ABAP_REPO_SYNC_TOKEN?.trim()) {
    throw new Error("Set ABAP_REPO_SYNC_TOKEN to a token that may write the downstream's contents and workflows.");
  }

  upstream("clone", "--quiet", "--no-checkout", "--", remote, folder);
  const git = gitIn(folder);
  if (git("branch", "--remotes", "--list", `origin/${branch}`)) git("checkout", "--quiet", "--force", branch, "--");
  else if (git("branch", "--remotes")) throw new Error(`The downstream has no branch ${branch}.`);

  // Only the tree is taken over: upstream's history holds the excluded files.
  git("fetch", "--quiet", "--depth=1", upstream("rev-parse", "--absolute-git-dir").trim(), "HEAD");
  git("read-tree", "--reset", "-u", "FETCH_HEAD");
  git("rm", "-r", "--quiet", "--force", "--ignore-unmatch", "--", ...EXCLUDED);
  for (const path of ownWorkflows(git)) git("checkout", "HEAD", "--", path);
  patchIdentity(folder, remote);
  git("add", "--all", "--force");
  if (!git("status", "--porcelain")) return "The mirror is up to date.";

  git("commit", "--quiet", "-m", `Mirror sap-docs-mcp ${commit.slice(0, 12)}`, "-m", `${TRAILER} ${commit}`);
  git("push", "--quiet", "origin", `HEAD:refs/heads/${branch}`);
  return `Mirrored ${commit.slice(0, 12)} to ${branch}.`;
}

await runScript("sync-mirror.mjs <downstream repository> [branch]", {}, ([remote, branch = "main"]) => {
  const folder = mkdtempSync(join(tmpdir(), "abap-mirror-"));
  try {
    console.log(sync(remote, branch, folder));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
});
