import type { Section } from "../../../../shared/src/page.ts";

/** A section of generated Markdown, whose only markup is code, emphasis and links. */
export function generatedSection(
  place: Pick<Section, "slug" | "heading" | "level" | "url">,
  blocks: (string | false | undefined)[],
  names: string[] = [],
): Section {
  const markdown = blocks.filter(Boolean).join("\n\n");
  const text = markdown
    .replace(/^```\w*\n|\n```$/gm, "")
    .replace(/\[([^[\]\n]*)\]\(http[^()\s]*\)/g, "$1")
    .replace(/`|\*\*/g, "");
  return { ...place, markdown, text, names, inbound: [] };
}

export function codeBlock(language: string, code: string): string {
  return `\`\`\`${language}\n${code}\n\`\`\``;
}
