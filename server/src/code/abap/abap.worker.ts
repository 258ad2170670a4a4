import { parentPort } from "node:worker_threads";
import { inventory } from "./inventory.ts";
import type { Jobs } from "./jobs.ts";
import { lint } from "./lint.ts";

const jobs: Jobs = { lint, inventory };
const port = parentPort!;
port.on("message", ({ job, input }: { job: keyof Jobs; input: never }) => port.postMessage(jobs[job](input)));
