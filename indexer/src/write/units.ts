import { headingTrails } from "../../../shared/src/outline.ts";
import type { Page, Section } from "../../../shared/src/page.ts";
import { splitPassages } from "./passages.ts";

// SAP writes one topic to a page; its sections, such as Prerequisites or Hints, mean little alone.
const MAX_TOPIC_CHARACTERS = 30_000;
const MAX_SMALL_PAGE_CHARACTERS = 3000;

export interface UnitSection extends Section {
  /** Headings from the outermost down to this section's own. */
  trail: string[];
  passages: string[];
}

/** What one hit stands for: a whole topic, or one section of a longer page. */
export interface Unit {
  heading: string;
  /** The titles above `heading`: the page's and the enclosing sections'. */
  context: string[];
  level: number;
  sections: UnitSection[];
  embedded: boolean;
}

export function unitsOf(page: Page, isTopic: boolean): Unit[] {
  const trails = headingTrails(page.title, page.sections);
  const sections = page.sections.map((section, at) => ({
    ...section,
    trail: trails[at]!,
    passages: splitPassages(section.text),
  }));
  const characters = sections.reduce((sum, section) => sum + section.text.length, 0);
  // A class is found by meaning; its members are asked for by name.
  const isApi =
    page.role === "reference" && sections.some(({ names }) => names.some((name) => /^[^#\s]+\.[^#\s]+#/.test(name)));
  const whole = !isApi && characters <= (isTopic ? MAX_TOPIC_CHARACTERS : MAX_SMALL_PAGE_CHARACTERS);

  const units: Unit[] = [];
  for (const section of sections) {
    const { trail, level } = section;
    if (units.length > 0 && (whole || (units.length === 1 && trail.length === 0))) units[0]!.sections.push(section);
    else {
      const titles = [page.title, ...trail];
      const embedded = !isApi || units.length === 0;
      units.push({ heading: titles.at(-1)!, context: titles.slice(0, -1), level, sections: [section], embedded });
    }
  }
  // A hit needs a passage to name its section, even where a heading has no text of its own.
  for (const unit of units) {
    if (unit.sections.every(({ passages }) => passages.length === 0)) unit.sections[0]!.passages.push("");
  }
  return units;
}

/** What the model reads: each passage under its titles. Worked out when asked for. */
export function embeddingTexts({ title }: Page, { embedded, sections }: Unit): () => string[] {
  const kept = embedded
    ? sections.map(({ trail, passages }) => ({ titles: [title, ...trail.slice(-2)].join(" > "), passages }))
    : [];
  // Not a closure, which would keep the Markdown alive.
  return textsOf.bind(undefined, kept);
}

function textsOf(sections: { titles: string; passages: string[] }[]): string[] {
  return sections.flatMap(({ titles, passages }) => passages.map((text) => `${titles} ${withoutNoise(text)}`));
}

/** The model reads only the first 128 tokens, and each bracket or piece of a URL would be one. */
function withoutNoise(text: string): string {
  return text
    .replace(/https?:\/\/\S+|\.{2,}|-{2,}|[|{}()[\]<>=*"`;#\\]/g, " ")
    .replace(/\s+/g, " ")
    .trim();
}
