import type { Page, Response } from "playwright";
import { isSignInAddress } from "./addresses.ts";
import { networkFailure, PortalFailure } from "./failure.ts";
import { STUB_MARKER } from "./reply.ts";
import type { NotesSettings } from "./settings.ts";

export const USER_FIELD = "#j_username, input[autocomplete~=username]";

export interface RenderedPage {
  url: string;
  status: number;
  html: string;
}

/** Opens a portal page and lets it draw itself. Throws rather than give a login page. */
export async function visit(page: Page, url: string, settings: NotesSettings): Promise<RenderedPage> {
  let status = 200;
  page.on("response", (response: Response) => {
    if (response.request().isNavigationRequest() && response.frame() === page.mainFrame()) status = response.status();
  });
  try {
    await open(page, url, settings);
    // The portal polls, so its network may never go quiet. To Playwright, 0 means no limit.
    await page.waitForLoadState("networkidle", { timeout: settings.networkIdleTimeoutMs || 1 }).catch(() => {});
    await page.waitForTimeout(settings.renderSettleMs);
    if (!page.url().startsWith("http")) throw new Error("The browser shows its error page.");
    if (status === 401 || (status < 500 && (await asksToSignIn(page, settings)))) throw new PortalFailure("expired");
    return { url: page.url(), status, html: await page.content() };
  } catch (error) {
    throw error instanceof PortalFailure ? error : networkFailure(error, url);
  }
}

export async function open(page: Page, url: string, settings: NotesSettings): Promise<void> {
  await page.goto(url, { waitUntil: "domcontentloaded", timeout: settings.navigationTimeoutMs }).catch((error) => {
    // The login stub sends the browser on before it has loaded.
    if (!/interrupted by another navigation/.test(String(error))) throw networkFailure(error, url);
  });
}

/** Judged by address and form, never by words: notes are full of "logon". */
export async function asksToSignIn(page: Page, settings: NotesSettings): Promise<boolean> {
  if (isSignInAddress(new URL(page.url()), settings)) return true;
  if ((await page.locator(`input[type=password], ${USER_FIELD}`).filter({ visible: true }).count()) > 0) return true;
  const scripts = await page.locator("script").allTextContents();
  return scripts.some((script) => script.includes(STUB_MARKER)) && !(await page.innerText("body")).trim();
}
