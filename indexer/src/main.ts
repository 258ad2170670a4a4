import { runMain } from "../../shared/src/run-main.ts";

void runMain(async () => (await import("./program.ts")).createProgram().parseAsync());
