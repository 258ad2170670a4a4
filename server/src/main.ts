#!/usr/bin/env node
import { runMain } from "../../shared/src/run-main.ts";

// A reader such as `head` may stop early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});
void runMain(async () => (await import("./cli/program.ts")).createProgram().parseAsync());
