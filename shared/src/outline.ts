/** For each section, the headings from the outermost one above it down to its own. The page's title is left out. */
export function headingTrails(title: string, sections: { heading: string; level: number }[]): string[][] {
  const open: { heading: string; level: number }[] = [];
  return sections.map((section) => {
    while (open.length > 0 && open.at(-1)!.level >= section.level) open.pop();
    if (section.level > 0 && section.heading !== title) open.push(section);
    return open.map(({ heading }) => heading);
  });
}
