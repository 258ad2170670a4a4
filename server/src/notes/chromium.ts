import { chromium, type Browser, type LaunchOptions } from "playwright";
import which from "which";
import { UserError } from "../../../shared/src/errors.ts";
import type { NotesSettings } from "./settings.ts";

const PROGRAMS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "msedge"];

export async function launchChromium(settings: NotesSettings, window: "visible" | "headless"): Promise<Browser> {
  const executablePath = findChromium(settings);
  const options: LaunchOptions = {
    executablePath,
    headless: window === "headless",
    proxy: proxyFrom(process.env),
    // Playwright's handlers would keep a server alive after the signal. Chromium ends with its parent anyway.
    handleSIGINT: window === "visible",
    handleSIGTERM: false,
    handleSIGHUP: false,
  };
  return chromium.launch(options).catch((error: Error) => {
    if (/XServer|X server|\$DISPLAY/.test(error.message)) {
      throw new UserError(
        `A browser window needs a desktop, and there is none here. Sign in on another machine and copy its session file to ${settings.sessionFile}.`,
      );
    }
    throw new UserError(`${executablePath} did not start: ${error.message.split("\n")[0]}`);
  });
}

function findChromium({ chromium: chosen }: NotesSettings): string {
  for (const candidate of chosen ? [chosen] : [chromium.executablePath(), ...PROGRAMS]) {
    const found = which.sync(candidate, { nothrow: true });
    if (found) return found;
  }
  throw new UserError(
    chosen
      ? `SAP_CHROMIUM_PATH names ${chosen}, which is not a program.`
      : "No Chromium was found. Run `npx playwright install chromium`, install your system's chromium package, " +
          "or set SAP_CHROMIUM_PATH to Chrome or Edge.",
  );
}

/** The route that plain requests take. Left alone, Chromium would follow the system's settings. */
export function proxyFrom(env: NodeJS.ProcessEnv): LaunchOptions["proxy"] {
  const url = URL.parse(env.https_proxy || env.HTTPS_PROXY || env.http_proxy || env.HTTP_PROXY || "");
  if (!url) return undefined;
  const direct = (env.no_proxy ?? env.NO_PROXY ?? "").split(/[\s,]+/).filter(Boolean);
  return {
    server: url.origin,
    username: decodeURIComponent(url.username) || undefined,
    password: decodeURIComponent(url.password) || undefined,
    bypass: direct.flatMap((host) => (/^[a-z]/i.test(host) ? [host, `.${host}`] : host)).join(","),
  };
}
