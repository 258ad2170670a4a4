import type { Site } from "../live/site.ts";
import { onlineSettings } from "./settings.ts";

export const helpSite: Site = {
  id: "sap-help",
  label: "SAP Help",
  publicOrigin: onlineSettings.helpUrl.fallback,
  access: ({ helpUrl, timeoutMs, cacheMs }) => ({ baseUrl: helpUrl, timeoutMs, cacheMs }),
};

export const communitySite: Site = {
  id: "sap-community",
  label: "SAP Community",
  publicOrigin: onlineSettings.communityUrl.fallback,
  access: ({ communityUrl, timeoutMs, cacheMs }) => ({ baseUrl: communityUrl, timeoutMs, cacheMs }),
};

export const heroesSite: Site = {
  id: "software-heroes",
  label: "Software Heroes",
  publicOrigin: onlineSettings.heroesUrl.fallback,
  access: (it) => ({ baseUrl: it.heroesUrl, timeoutMs: it.heroesTimeoutMs, cacheMs: it.heroesCacheMs }),
};

export const discoverySite: Site = {
  id: "discovery-center",
  label: "SAP Discovery Center",
  publicOrigin: onlineSettings.discoveryUrl.fallback,
  access: (it) => ({ baseUrl: it.discoveryUrl, timeoutMs: it.discoveryTimeoutMs, cacheMs: it.discoveryCacheMs }),
};
