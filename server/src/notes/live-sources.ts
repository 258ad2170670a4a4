import type { LiveSource } from "../live/live-source.ts";

export const notesSources: LiveSource[] = [];
