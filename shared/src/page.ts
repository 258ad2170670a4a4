/** What a page is for. Ranking prefers `reference` and `guide` unless a query asks for another role. */
export const PAGE_ROLES = [
  "guide",
  "reference",
  "rule",
  "glossary",
  "short-reference",
  "example",
  "tutorial",
  "news",
  "obsolete",
  "overview",
] as const;
export type PageRole = (typeof PAGE_ROLES)[number];

export interface Page {
  /** The page's id is `/<source>/<path>`. */
  path: string;
  /** Other paths that open this page: folded copies of a topic, older id forms. */
  aliases: string[];
  /** Other public URLs of this page, such as those of folded copies. */
  otherUrls: string[];
  title: string;
  /** Titles of the pages above this one in its site, outermost first. */
  trail: string[];
  /** Absolute. */
  url: string;
  role: PageRole;
  /** SAP Help's identifier of the topic. */
  loio?: string;
  /** In reading order. The first is the lead: level 0, no heading, an empty slug, perhaps no text. */
  sections: Section[];
}

export interface Section {
  /** Unique in its page; the section's id is `<page id>#<slug>`. */
  slug: string;
  /** Plain text. */
  heading: string;
  /** 1 to 6; a section owns the deeper ones that follow it. */
  level: number;
  /** Absolute; opens this section where the site has anchors. */
  url: string;
  /** What `fetch` returns: the text up to the next heading, without the heading line. */
  markdown: string;
  /** What is searched and quoted: the same without markup, blocks parted by a blank line. */
  text: string;
  /** Identifiers that this section defines, as users type them: `AUTHORITY-CHECK`, `sap.m.Table#growing`. */
  names: string[];
  /** Links to this section from other pages of its source, one entry for each distinct text. */
  inbound: { text: string; count: number }[];
}

/** One value of a data set that tools look up by key rather than search. */
export interface DataRecord {
  collection: string;
  key: string;
  /** Stored as JSON. */
  value: unknown;
}
