import { resolve } from "node:path";
import type { Request } from "playwright";
import { coveoSearchUrl, fillTemplate } from "./addresses.ts";
import { diagnosisReport, type Exchange } from "./diagnosis-report.ts";
import type { SessionState } from "./session-file.ts";
import { writePrivateJson } from "./session-writer.ts";
import type { NotesSettings } from "./settings.ts";
import { withWindow } from "./visible-browser.ts";
import { open } from "./visit.ts";

const MAX_REQUESTS = 5000;
// Bodies are held whole until the end, because a token that is cut in two can no longer be found.
const MAX_HELD_CHARACTERS = 50_000_000;

export function diagnose(settings: NotesSettings, state: SessionState, query: string, output: string): Promise<string> {
  return withWindow(settings, state, async ({ page, waitForEnter }) => {
    let held = 0;
    const read = async (request: Request): Promise<Exchange> => {
      const response = await request.response();
      const body = (await response?.text().catch(() => "")) ?? "";
      const isSearch = isSearchRequest(new URL(request.url()), settings);
      return {
        url: request.url(),
        method: request.method(),
        status: response?.status(),
        isSearch,
        requestHeaders: await request.allHeaders(),
        // What goes elsewhere may be a password.
        requestBody: (isSearch && request.postData()) || "",
        replyHeaders: (await response?.allHeaders()) ?? {},
        replyBody: (held += body.length) <= MAX_HELD_CHARACTERS ? body : "",
      };
    };
    const reading: Promise<Exchange[]>[] = [];
    const record = (request: Request): void => {
      if (!["xhr", "fetch"].includes(request.resourceType()) || reading.length >= MAX_REQUESTS) return;
      reading.push(
        read(request).then(
          (exchange) => [exchange],
          () => [],
        ),
      );
    };
    page.context().on("requestfinished", record).on("requestfailed", record);

    await open(page, fillTemplate(settings.searchUrl, query), settings);
    await waitForEnter("Search in the browser window. When the results show, press Enter here.");
    const cookies = [...state.cookies, ...(await page.context().cookies())].map(({ value }) => value);
    const report = diagnosisReport((await Promise.all(reading)).flat(), cookies);
    await writePrivateJson(output, report);
    return (
      `Wrote ${report.searches.length} search requests to ${resolve(output)}. Cookies and tokens are masked, ` +
      "but the results are protected content: neither share nor commit the file."
    );
  });
}

function isSearchRequest(url: URL, settings: NotesSettings): boolean {
  const configured = new URL(coveoSearchUrl(settings));
  if (url.origin === configured.origin && url.pathname === configured.pathname) return true;
  return url.hostname.endsWith(".coveo.com") || url.pathname.includes("/rest/search");
}
