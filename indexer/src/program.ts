import { Command, Option } from "commander";
import { z } from "zod";
import { withDataLock } from "../../shared/src/artifact/lock.ts";
import { UserError } from "../../shared/src/errors.ts";
import { dataFolder, modelsFolder } from "../../shared/src/locations.ts";
import { selectVariant } from "../../shared/src/variant.ts";
import { build, fetchOnly, type BuildOptions } from "./build/build.ts";
import { writePublicCopy } from "./build/public-copy.ts";
import { report } from "./report.ts";
import { loadSources } from "./sources/load.ts";

interface Flags {
  sources?: string;
  strict?: boolean;
  keywordOnly?: boolean;
  keywordFirst?: boolean;
  fetchOnly?: boolean;
  publicCopy?: string;
}

export function createProgram(): Command {
  return new Command("sap-docs index")
    .description("Fetch the sources, build docs.sqlite and make it the current index.")
    .addOption(
      new Option("--sources <file>", "A sources file of your own, added to the built-in one").env("SAP_DOCS_SOURCES"),
    )
    .option("--strict", "Publish nothing, and fail, when a source or the model fails")
    .option("--fetch-only", "Only download the sources and the model")
    .option("--keyword-only", "Embed nothing")
    .option("--keyword-first", "Publish a keyword index while the vectors are being made")
    .option("--public-copy <file>", "Only write the redistributable part of the current index to this file")
    .action(run);
}

async function run(flags: Flags): Promise<void> {
  const { env } = process;
  const variant = selectVariant(env);
  if (flags.publicCopy) return writePublicCopy(flags.publicCopy, variant, env);
  const offline = z.stringbool().safeParse(env.SAP_DOCS_OFFLINE?.trim() || "false").data;
  if (offline === undefined) throw new UserError("SAP_DOCS_OFFLINE must be true or false.");
  const options: BuildOptions = {
    variant,
    offline,
    sources: loadSources(flags.sources, env).filter((source) => source.variants.includes(variant)),
    dataFolder: dataFolder(env),
    modelsFolder: modelsFolder(env),
    strict: flags.strict ?? false,
    vectors: flags.keywordOnly ? "never" : flags.keywordFirst ? "after keywords" : "at once",
  };
  // Started by a server, the build ends with it.
  process.on("disconnect", () => process.exit(1)).channel?.unref();
  await withDataLock(
    options.dataFolder,
    () => report("Waiting for another build to finish"),
    () => (flags.fetchOnly ? fetchOnly(options) : build(options)),
  );
}
