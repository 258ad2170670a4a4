import { UserError } from "./errors.ts";

const OLDEST_NODE = [20, 19] as const;

/** Runs an executable's work. It is loaded in here so that an old Node gets a sentence, not a syntax error. */
export async function runMain(work: () => Promise<unknown>): Promise<void> {
  try {
    const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
    if ((major - OLDEST_NODE[0] || minor - OLDEST_NODE[1]) < 0) {
      throw new UserError(`sap-docs needs Node.js ${OLDEST_NODE.join(".")} or newer; this is ${process.version}.`);
    }
    await work();
  } catch (error) {
    // System errors, such as a full disk or a read-only folder, explain themselves.
    const explained = error instanceof UserError || (error instanceof Error && "code" in error);
    console.error(explained ? error.message : error);
    process.exitCode = 1;
  }
}
