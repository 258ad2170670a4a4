import type { Document } from "./dialect.ts";
import type { Block } from "./markdown/blocks.ts";
import { FOLDER_PAGE } from "./places.ts";

/** Adds to `trails`, by file, the entries above each link of a table of contents. Its heading comes first. */
export function noteTrails(blocks: Block[], trails: Map<string, string[]>, above: string[] = []): void {
  let trail = above;
  for (const block of blocks) {
    if (block.kind === "heading" && block.level === 1 && block.content.links.length === 0) trail = [block.content.text];
    else if (block.kind === "list") noteTrails(block.children, trails, trail);
    else if (block.kind === "item") {
      const [entry, ...rest] = block.children;
      if (entry?.kind !== "paragraph") continue;
      const outer = trail.filter((title) => title !== entry.text);
      const file = entry.links[0]?.file;
      if (file !== undefined && !trails.has(file)) trails.set(file, outer);
      noteTrails(rest, trails, [...outer, entry.text]);
    }
  }
}

/** Pages that no table of contents lists stand below the index pages of their folders. */
export function setTrails(documents: Document[], trails: Map<string, string[]>): void {
  const folderTitles = new Map<string, string>();
  for (const { page } of documents) {
    if (FOLDER_PAGE.test(page.path)) folderTitles.set(page.path.replace(FOLDER_PAGE, ""), page.title);
  }
  for (const { file, page } of documents) {
    const folders = [...page.path.matchAll(/\//g)].map(({ index }) => page.path.slice(0, index + 1));
    if (FOLDER_PAGE.test(page.path)) folders.pop();
    page.trail = trails.get(file) ?? folders.flatMap((folder) => folderTitles.get(folder) ?? []);
  }
}
