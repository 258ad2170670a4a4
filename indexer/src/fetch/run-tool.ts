import spawn from "cross-spawn";

const TIMEOUT_MS = 15 * 60_000;

export class NoAnswerError extends Error {}

export interface RunOptions {
  cwd: string;
  input?: string;
  env?: NodeJS.ProcessEnv;
  /** Gives up when nothing at all is printed for this long: a firewall that drops packets never refuses. */
  firstOutputMs?: number;
}

/** Runs git or npm without a shell and gives what it printed. A failure's message is the tool's own reason. */
export function runTool(tool: string, args: string[], { cwd, input, env, firstOutputMs }: RunOptions): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = spawn(tool, args, { cwd, env: { ...process.env, ...env }, timeout: TIMEOUT_MS });
    const output = { stdout: "", stderr: "" };
    const watchdog = setTimeout(() => {
      reject(new NoAnswerError("the server did not answer"));
      child.kill();
      for (const stream of [child.stdout!, child.stderr!]) stream.destroy();
    }, firstOutputMs ?? TIMEOUT_MS);
    for (const stream of ["stdout", "stderr"] as const) {
      child[stream]!.setEncoding("utf8").on("data", (text: string) => {
        clearTimeout(watchdog);
        output[stream] += text;
      });
    }
    child.stdin!.on("error", () => {}).end(input);
    child.on("error", (error: NodeJS.ErrnoException) => {
      clearTimeout(watchdog);
      reject(error.code === "ENOENT" ? new Error(`${tool} is not installed`) : error);
    });
    child.on("close", (code) => {
      clearTimeout(watchdog);
      if (code === 0) resolve(output.stdout.trim());
      else reject(new Error(reasonIn(output.stderr) ?? `${tool} ${args[0]} was stopped`));
    });
  });
}

function reasonIn(stderr: string): string | undefined {
  const lines = stderr.split(/[\r\n]+/).filter(Boolean);
  const reason = lines.find((line) => /^(fatal|error|npm (error|ERR!))(?! (code|errno|syscall))/.test(line));
  return (reason ?? lines.at(-1))?.replace(/^(fatal:|error:|npm \S+) /, "");
}
