import { createInterface } from "node:readline";
import type { Page } from "playwright";
import { UserError } from "../../../shared/src/errors.ts";
import { launchChromium } from "./chromium.ts";
import type { SessionState } from "./session-file.ts";
import type { NotesSettings } from "./settings.ts";

export interface Window {
  page: Page;
  /** Shows `prompt` in the terminal. Throws if the user closes the window or the input instead. */
  waitForEnter(prompt: string): Promise<void>;
}

export async function withWindow<Result>(
  settings: NotesSettings,
  storageState: SessionState | undefined,
  work: (window: Window) => Promise<Result>,
): Promise<Result> {
  const browser = await launchChromium(settings, "visible");
  const terminal = createInterface({ input: process.stdin });
  const lines = terminal[Symbol.asyncIterator]();
  try {
    const page = await (await browser.newContext({ storageState, viewport: null })).newPage();
    const closed = new Promise<"closed">((resolve) => page.once("close", () => resolve("closed")));
    const waitForEnter = async (prompt: string): Promise<void> => {
      console.error(prompt);
      const next = await Promise.race([closed, lines.next()]);
      if (next === "closed") throw new UserError("The browser window was closed before Enter. Nothing was saved.");
      if (next.done) throw new UserError("The input ended before Enter; run this in a terminal. Nothing was saved.");
    };
    return await work({ page, waitForEnter });
  } finally {
    terminal.close();
    await browser.close();
  }
}
