import type { Command } from "commander";
import { UserError } from "../../../shared/src/errors.ts";
import { print, withContext } from "../cli/run.ts";
import type { Context } from "../context.ts";
import { whyNotesAreOff } from "./availability.ts";
import { sessionFile } from "./session-file.ts";

export function addNotesCommands(program: Command): void {
  const notes = program.command("notes").description("Manage your S-user session for SAP Notes");
  const action = (work: (context: Context) => Promise<string>) => (_options: unknown, command: Command) =>
    withContext(command, "cli", async (context) => print(await work(context)));

  notes.command("login").description("Sign in through a browser window and save the session").action(action(logIn));
  notes.command("status").description("Check the saved session with the portal").action(action(status));
  notes.command("logout").description("Delete the saved session").action(action(logOut));
  notes
    .command("diagnose")
    .description("Record what the portal's search page sends, with credentials masked")
    .argument("[query...]", "What to search for")
    .option("--output <file>", "Where the report goes", "diagnose-coveo.json")
    .action((words: string[], { output }: { output: string }, command: Command) =>
      withContext(command, "cli", async (context) => {
        requireNotes(context);
        const saved = context.use(sessionFile).require();
        const { diagnose } = await import("./diagnose.ts");
        print(await diagnose(context.settings.notes, saved.state, words.join(" "), output));
      }),
    );
}

function requireNotes(context: Context): void {
  const reason = whyNotesAreOff(context);
  if (reason) throw new UserError(reason);
}

async function logIn(context: Context): Promise<string> {
  requireNotes(context);
  const { signInByHand } = await import("./login.ts");
  await signInByHand(context.settings.notes);
  return `Signed in. The session is saved in ${context.settings.notes.sessionFile}; running servers use it at once.`;
}

async function status(context: Context): Promise<string> {
  const file = context.settings.notes.sessionFile;
  context.use(sessionFile).require();
  const reason = whyNotesAreOff(context);
  if (reason) return `A session is saved in ${file}, but it was not checked. ${reason}`;
  const [{ withPortal }, { newSearchToken }] = await Promise.all([import("./portal-queue.ts"), import("./coveo.ts")]);
  await withPortal({ context, signal: new AbortController().signal }, newSearchToken);
  return `Signed in. The session is saved in ${file}.`;
}

async function logOut({ settings }: Context): Promise<string> {
  const { removeSession } = await import("./session-writer.ts");
  const file = settings.notes.sessionFile;
  return (await removeSession(file)) ? `Deleted ${file}.` : `There is no session in ${file}.`;
}
