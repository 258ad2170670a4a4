import type { LivePage } from "../../live/live-source.ts";
import { SiteError } from "../../live/site.ts";
import { convertWebPage, fetchWebPage } from "../../live/web-page.ts";
import type { Call } from "../../tools/tool.ts";
import { helpSite } from "../sites.ts";
import { idOf, loioOf, urlOf, type Topic } from "./ids.ts";
import { readContent, readMetadata, searchPortal } from "./portal.ts";
import { placeOfResult } from "./search.ts";

const ORIGIN = { source: helpSite.id, sourceKind: "sap_help" };

export async function fetchHelpPage(place: Topic | URL, call: Call): Promise<LivePage> {
  const id = idOf(place);
  if (place instanceof URL) return { id, ...(await readPage(place, call)) };
  const requestedVersion = place.version;
  if (!requestedVersion) return { id, ...(await readPage(place, call)) };

  const page = await readPage(place, call).catch((error: unknown) => {
    const blamesVersion = error instanceof SiteError && (error.kind === "rejected" || error.kind === "malformed");
    if (!blamesVersion) throw error;
    return readPage({ ...place, version: undefined }, call);
  });
  const served = page.metadata.versionId;
  const asAsked = !served || served === requestedVersion || /^latest$/i.test(requestedVersion);
  const warning = asAsked ? "" : `> SAP Help did not serve version ${requestedVersion}. This is version ${served}.\n\n`;
  return { ...page, id, markdown: warning + page.markdown, metadata: { ...page.metadata, requestedVersion } };
}

async function readPage(place: Topic | URL, call: Call): Promise<Omit<LivePage, "id">> {
  if (place instanceof URL)
    return { ...(await fetchWebPage(helpSite, place, call)), url: place.href, metadata: ORIGIN };
  const { guide, file, version } = place;
  if (!guide) return readPage(await findByLoio(place, call), call);

  const { deliverable, filePath, topicLoio } = await readMetadata(
    { product_url: guide.product, deliverable_url: guide.deliverable, topic_url: file, version: version ?? "LATEST" },
    call,
  );
  const buildNo = deliverable.buildNo || deliverable.build;
  const content = await readContent({ deliverable_id: deliverable.id, buildNo, file_path: filePath }, call);
  // The portal answers a missing topic with the guide's front page.
  const loio = content.currentPage?.loio || topicLoio || loioOf(filePath) || "";
  const wanted = loioOf(file);
  if (wanted && loio.toLowerCase() !== wanted) throw missingTopic();
  const perhapsMissing = file && !wanted && filePath === content.deliverable?.landingPage;

  const url = urlOf({ guide, file, version: deliverable.version || version });
  const { title, markdown } = await convertWebPage(helpSite, content.body, urlOf({ guide, file: file || filePath }));
  return {
    title: content.currentPage?.t || title,
    url,
    markdown: perhapsMissing ? `> This is the guide's front page; the topic may have moved.\n\n${markdown}` : markdown,
    metadata: {
      ...ORIGIN,
      loio,
      product: deliverable.productName || guide.product,
      versionId: deliverable.version,
      version: deliverable.versionName,
      language: "en-US",
      deliverableId: deliverable.id,
      buildNo,
    },
  };
}

async function findByLoio({ file, version }: Topic, call: Call): Promise<Topic | URL> {
  const loio = loioOf(file);
  const { results } = await searchPortal({ q: loio, version }, call);
  const place = results
    .filter((result) => result.loio === loio || result.url.includes(`/${loio}.htm`))
    .map((result) => placeOfResult(result, call.context))
    .find((candidate) => candidate instanceof URL || candidate?.guide);
  if (!place) throw missingTopic();
  return place instanceof URL ? place : { ...place, version: version ?? place.version };
}

function missingTopic(): SiteError {
  return new SiteError(helpSite, "rejected", "the topic was not found; it may have moved, so search for it again");
}
