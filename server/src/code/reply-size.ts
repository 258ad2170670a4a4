/** The first of `items` that take at most `characters` as JSON. */
export function fitting<Item>(items: Item[], characters: number): Item[] {
  let left = characters;
  const end = items.findIndex((item) => (left -= JSON.stringify(item).length + 1) < 0);
  return end < 0 ? items : items.slice(0, end);
}

export function shortened(text: string, characters: number): string {
  return text.length <= characters ? text : `${text.slice(0, characters).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Where the page after `shown` items from `offset` starts, if there is one. */
export function nextOffset(offset: number, shown: number, total: number): number | undefined {
  return offset + shown < total ? offset + shown : undefined;
}

/** Leaves an empty list out of a reply. */
export function unlessEmpty<Item>(items: (Item | false | undefined)[]): Item[] | undefined {
  const kept = items.filter((item): item is Item => Boolean(item));
  return kept.length > 0 ? kept : undefined;
}
