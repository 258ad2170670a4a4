export interface NoteHit {
  number: string;
  title: string;
  url: string;
  component?: string;
  excerpt?: string;
}

export interface Note extends NoteHit {
  markdown: string;
}

const MAX_TITLE = 300;

export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

/** Without the number and the site name that the portal adds. */
export function plainTitle(given: string, number: string): string {
  const title = oneLine(given)
    .replace(new RegExp(`^0*${number}( ?[-–:] |$)`), "")
    .replace(/ ?[-–|] SAP for Me$/, "");
  return title.slice(0, MAX_TITLE) || `SAP Note ${number}`;
}
