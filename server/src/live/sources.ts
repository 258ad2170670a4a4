import { notesSources } from "../notes/live-sources.ts";
import { communitySource } from "../online/community/source.ts";
import { helpSource } from "../online/help/source.ts";
import { heroesSource } from "../online/heroes/source.ts";
import type { LiveSource } from "./live-source.ts";

/** Heavy: load this file with `await import()`. */
export const liveSources: LiveSource[] = [helpSource, communitySource, heroesSource, ...notesSources];
