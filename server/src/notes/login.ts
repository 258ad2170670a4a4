import type { Page } from "playwright";
import { messageOf } from "../../../shared/src/errors.ts";
import { isFailure, statusFailure } from "./failure.ts";
import { parseSessionState } from "./session-file.ts";
import { saveLogin } from "./session-writer.ts";
import type { NotesSettings } from "./settings.ts";
import { withWindow } from "./visible-browser.ts";
import { asksToSignIn, open, USER_FIELD, visit } from "./visit.ts";

/** The user types into SAP's own form. Only cookies and localStorage are taken from the browser. */
export function signInByHand(settings: NotesSettings): Promise<void> {
  return withWindow(settings, undefined, async ({ page, waitForEnter }) => {
    await open(page, settings.probeUrl, settings);
    if (settings.userName) void prefill(page, settings.userName).catch(() => {});
    let prompt = "Sign in with your S-user in the browser window. When the portal shows, press Enter here.";
    for (;;) {
      await waitForEnter(prompt);
      const problem = await whyNotSignedIn(page, settings);
      if (!problem) break;
      prompt = `${problem} Press Enter to check again, or Ctrl+C to give up.`;
    }
    await saveLogin(settings.sessionFile, parseSessionState(await page.context().storageState())!);
  });
}

async function prefill(page: Page, userName: string): Promise<void> {
  const field = page.locator(USER_FIELD).first();
  if ((await field.inputValue()) === "") await field.fill(userName);
}

async function whyNotSignedIn(page: Page, settings: NotesSettings): Promise<string | undefined> {
  const notYet = "You are not signed in yet.";
  // A second tab would start a second login and could spoil the one under way.
  const tabs = page.context().pages();
  const signingIn = await Promise.all(tabs.map((tab) => asksToSignIn(tab, settings).catch(() => true)));
  if (signingIn.every(Boolean)) return notYet;
  const probe = await page.context().newPage();
  try {
    const { status } = await visit(probe, settings.probeUrl, settings);
    if (status >= 500) throw statusFailure(status, settings.probeUrl);
    return (await page.context().cookies(settings.probeUrl)).length > 0 ? undefined : notYet;
  } catch (error) {
    if (isFailure(error, "down")) return messageOf(error);
    if (isFailure(error, "expired")) return notYet;
    throw error;
  } finally {
    await probe.close();
  }
}
