/** Under which a page is found by id, `loio:<hex>` or URL. Letter case and the scheme do not matter. */
export function pageKey(idOrUrl: string): string {
  return idOrUrl
    .toLowerCase()
    .replace(/^https?:/, "")
    .replace(/(?<!\/)\/$/, "");
}
