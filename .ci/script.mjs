import { parseArgs } from "node:util";

/** Runs a script with its arguments; each `<word>` of `usage` is required. A failure is one message and exit code 1. */
export async function runScript(usage, options, work) {
  try {
    const { positionals, values } = parseArgs({ options, allowPositionals: true });
    if (positionals.length < usage.split("<").length - 1) throw new Error(`Usage: node .ci/${usage}`);
    await work(positionals, values);
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
