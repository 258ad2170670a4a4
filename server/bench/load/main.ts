import { Command, InvalidArgumentError } from "commander";
import { runMain } from "../../../shared/src/run-main.ts";
import { abandoned, crowd, replicas, soak, type Verdict } from "./checks.ts";

function positive(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("It must be a number above 0.");
}

function report(verdict: Verdict): void {
  console.log(JSON.stringify(verdict));
  if (!verdict.passed) process.exitCode = 1;
}

const program = new Command("load").description("Put the built server under load, on loopback and the current index.");
program
  .command("replicas")
  .description("Stop one of two replicas behind nginx; no request may fail")
  .option("--kill", "With SIGKILL instead of SIGTERM")
  .action(async ({ kill }: { kill?: boolean }) => report(await replicas(kill ? "SIGKILL" : "SIGTERM")));
program
  .command("abandoned")
  .description("Abandon 10,000 initialize calls; memory must stay flat")
  .action(async () => report(await abandoned()));
program
  .command("soak")
  .description("Search and fetch steadily; memory must stay flat")
  .option("--seconds <number>", "How long", positive, 300)
  .option("--rate <number>", "Searches a second", positive, 20)
  .action(async ({ seconds, rate }: { seconds: number; rate: number }) => report(await soak(seconds, rate)));
program
  .command("crowd")
  .description("Search from many clients at once; no request may fail")
  .option("--clients <number>", "How many", positive, 200)
  .action(async ({ clients }: { clients: number }) => report(await crowd(clients)));
void runMain(() => program.parseAsync());
