// Bundles each side into dist/<side>: one entry for main.ts and one for each *.worker.ts.
import { hash } from "node:crypto";
import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { globSync } from "tinyglobby";

// Native code, or too large to gain from bundling.
const EXTERNAL = ["better-sqlite3", "onnxruntime-node", "playwright", "@abaplint/core", "typescript"];

// Only the tokenizer of @xenova/transformers is used; its runtimes and image library stay out.
const tokenizerOnly = {
  name: "tokenizer-only",
  setup(bundler) {
    bundler.onResolve({ filter: /^(sharp|onnxruntime-(web|node))$/ }, ({ importer }) =>
      importer.includes("@xenova") ? { path: "unused", namespace: "unused" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "module.exports = { env: {} };" }));
  },
};

function licencesOf(inputs) {
  const folders = new Set(inputs.map((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0]).filter(Boolean));
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e(?!s$)|notice)/i.test(file));
    return [`${name} ${version} (${license})`, ...files.map((file) => readFileSync(join(folder, file), "utf8"))];
  });
  return notices.map((notice) => notice.join("\n\n")).join(`\n\n${"=".repeat(80)}\n\n`);
}

async function bundle(side, entries) {
  const outdir = join("dist", side);
  rmSync(outdir, { recursive: true, force: true });
  const { metafile } = await build({
    entryPoints: entries.map((file) => ({ in: file, out: basename(file, ".ts") })),
    outdir,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    external: EXTERNAL,
    plugins: [tokenizerOnly],
    metafile: true,
    logLevel: "error",
    // What bundled CommonJS libraries expect to find.
    define: { __filename: "import.meta.filename" },
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
  });
  writeFileSync(join(outdir, "THIRD-PARTY-LICENSES.txt"), licencesOf(Object.keys(metafile.inputs)));
}

// The vector scan is AssemblyScript, for its SIMD instructions. Compiling takes seconds, so the result is kept.
async function compileScan() {
  const source = "server/src/search/vectors/scan.as.ts";
  const kept = join("node_modules", ".cache", `scan-${hash("sha256", readFileSync(source)).slice(0, 16)}.wasm`);
  if (!existsSync(kept)) {
    const { main } = await import("assemblyscript/asc");
    const flags = ["-O3", "--noAssert", "--runtime", "stub", "--enable", "simd", "--importMemory"];
    const { error, stderr } = await main([source, "--outFile", kept, ...flags]);
    if (error) throw new Error(stderr.toString());
  }
  copyFileSync(kept, join("dist", "server", "scan.wasm"));
}

const sides = ["server", "indexer"].filter((side) => existsSync(`${side}/src/main.ts`));
await Promise.all(sides.map((side) => bundle(side, globSync([`${side}/src/main.ts`, `${side}/src/**/*.worker.ts`]))));
if (sides.includes("server")) await compileScan();
