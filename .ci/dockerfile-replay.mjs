// Follows a Dockerfile with bubblewrap. This machine's system folders, read-only, stand in for the base image.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, realpathSync, renameSync, rmSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, posix } from "node:path";
import dockerignore from "@balena/dockerignore";
import { DockerfileParser } from "dockerfile-ast";
import { globSync } from "tinyglobby";
import which from "which";

/** All that a step may write to. */
const IMAGE_FOLDERS = ["/app", "/data", "/usr/local/bin"];
const LIBRARIES = ["/usr/lib", "/usr/lib64", "/lib", "/lib64"];
const NODE_PREFIX = dirname(dirname(realpathSync(process.execPath)));
const NETWORK_VARIABLE = /_proxy$|^npm_config_|^HF_ENDPOINT$|^NODE_EXTRA_CA_CERTS$/i;

const readOnly = (paths) => paths.flatMap((path) => ["--ro-bind-try", path, path]);
const copy = (from, to) => execFileSync("cp", ["-aT", from, to]);

export function copyContext(checkout, target) {
  const ignored = dockerignore().add(readFileSync(join(checkout, ".dockerignore"), "utf8"));
  const files = globSync("**", { cwd: checkout, dot: true, ignore: ["node_modules"], followSymbolicLinks: false });
  for (const file of ignored.filter(files)) cpSync(join(checkout, file), join(target, file));
}

/**
 * Runs a command in an image, and gives its output. `sealed` is a read-only file system with Node.js and no other
 * program, in a network namespace of its own.
 */
export function start(image, command, { mounts = [], env = {}, sealed = false, building = false } = {}) {
  const system = sealed
    ? [...readOnly([...LIBRARIES, "/usr/bin/env", "/usr/bin/setpriv"]), "--ro-bind", process.execPath, "/usr/bin/node"]
    : readOnly(["/usr", "/bin", "/etc", "/lib", "/lib64", NODE_PREFIX]);
  const network = Object.entries(process.env).filter(([name]) => !sealed && NETWORK_VARIABLE.test(name));
  const [user, group] = image.user.split(":");
  const sandbox = [
    ["--die-with-parent", "--unshare-pid", "--dev", "/dev", "--proc", "/proc"],
    ["/usr", "/usr/bin", "/usr/local"].map((folder) => ["--dir", folder]),
    system,
    IMAGE_FOLDERS.map((folder) => [building ? "--bind" : "--ro-bind", join(image.root, folder), folder]),
    sealed ? "--unshare-net" : ["--perms", "1777", "--tmpfs", "/tmp"],
    building ? ["--ro-bind-try", join(homedir(), ".npmrc"), "/tmp/.npmrc"] : [],
    [...mounts, "--remount-ro", "/", "--chdir", image.folder],
    ["setpriv", `--reuid=${user}`, `--regid=${group}`, "--clear-groups", ...command],
  ].flat(2);
  const base = { PATH: `/usr/local/bin:${NODE_PREFIX}/bin:/usr/bin:/bin`, HOME: "/tmp" };
  return execFileSync(which.sync("bwrap"), sandbox, {
    env: { ...Object.fromEntries(network), ...base, ...image.env, ...env },
    stdio: ["ignore", building ? "inherit" : "pipe", "inherit"],
    encoding: "utf8",
  });
}

/** Keeps the state after each RUN in `layers`, by a hash of all that led to it, as Docker's cache does. */
export class Replay {
  constructor(context, layers, buildArguments) {
    Object.assign(this, { context, layers, buildArguments });
    mkdirSync(layers, { recursive: true });
  }

  /** The last stage, or the one named. */
  build(dockerfile, target) {
    const stages = [];
    for (const step of DockerfileParser.parse(readFileSync(dockerfile, "utf8")).getInstructions()) {
      if (step.getKeyword() === "FROM") stages.push({ name: step.getBuildStage(), base: step.getImage(), steps: [] });
      else stages.at(-1)?.steps.push(step);
    }
    const built = new Map();
    const imageOf = (name) => {
      const stage = name ? stages.find((it) => it.name === name) : stages.at(-1);
      if (stage && !built.has(stage)) {
        const root = join(this.layers, `${basename(dockerfile)}-${stages.indexOf(stage)}`);
        const image = this.#derive(imageOf(stage.base), root);
        for (const step of stage.steps) this.#apply(step, image, imageOf);
        built.set(stage, image);
      }
      return built.get(stage);
    };
    return imageOf(target);
  }

  #derive(base, root) {
    rmSync(root, { recursive: true, force: true });
    for (const folder of IMAGE_FOLDERS) mkdirSync(join(root, folder), { recursive: true });
    if (base) copy(base.root, root);
    return { user: "0:0", folder: "/", history: "", ...base, env: { ...base?.env }, arguments: {}, root };
  }

  #apply(step, image, imageOf) {
    const keyword = step.getKeyword();
    const variables = { ...image.arguments, ...image.env };
    const expand = (word) => word.replace(/\$\{(\w+)\}/g, (_all, name) => variables[name] ?? "");
    const words = step.getArguments().map((word) => expand(word.getValue()));
    const text = step.getArgumentsContent();
    const flag = (name) =>
      step
        .getFlags()
        .find((it) => it.getName() === name)
        ?.getValue();
    const pairs = () => Object.fromEntries(words.map((word) => word.split(/=(.*)/s, 2)));
    console.log(`> ${keyword} ${text.split("\n")[0]}`);
    image.history += `${keyword} ${words.join(" ")} ${JSON.stringify(variables)}\n`;
    const actions = {
      ARG: () => Object.assign(image.arguments, pairs(), this.buildArguments),
      ENV: () => Object.assign(image.env, pairs()),
      USER: () => (image.user = words[0]),
      WORKDIR: () => (image.folder = words[0]),
      EXPOSE: () => {},
      ENTRYPOINT: () => (image.entrypoint = JSON.parse(text)),
      CMD: () => (image.command = JSON.parse(text)),
      HEALTHCHECK: () => (image.healthCheck = JSON.parse(text.slice(text.indexOf("[")))),
      COPY: () => this.#copy(words, image, flag("from") && imageOf(flag("from")), flag("chown")),
      RUN: () => (text.startsWith("apt-get") ? console.log("  skipped: a system package") : this.#run(text, image)),
    };
    if (!actions[keyword]) throw new Error(`The replay does not know ${keyword}.`);
    actions[keyword]();
  }

  #copy(words, image, donor, owner = "0:0") {
    const destination = words.at(-1);
    for (const name of words.slice(0, -1)) {
      const from = join(donor?.root ?? this.context, name);
      const isFolder = statSync(from).isDirectory();
      const inner = !isFolder && destination.endsWith("/") ? basename(name) : "";
      const to = join(image.root, posix.resolve(image.folder, destination), inner);
      mkdirSync(dirname(to), { recursive: true });
      copy(from, to);
      execFileSync("chown", ["-hR", owner, to]);
      const files = isFolder ? globSync("**", { cwd: from, dot: true, absolute: true }).sort() : [from];
      image.history += donor?.history ?? files.map((file) => hashOf(readFileSync(file))).join();
    }
  }

  #run(command, image) {
    const layer = join(this.layers, hashOf(image.history));
    if (existsSync(layer)) {
      rmSync(image.root, { recursive: true });
      return copy(layer, image.root);
    }
    start(image, ["sh", "-c", command], { building: true, env: image.arguments });
    copy(image.root, `${layer}.partial`);
    renameSync(`${layer}.partial`, layer);
  }
}

function hashOf(content) {
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}
