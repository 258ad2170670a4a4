import { CHANGE_TYPES, type ChangeLog, type ChangeType } from "../../../../shared/src/datasets/ui5-changes.ts";

export interface ChangeFilter {
  types: readonly ChangeType[];
  /** A library, part of its name, or the class of a deprecation. */
  library?: string;
  mentions?: (text: string) => boolean;
}

/** The distinct changes of `releases` as positions in the log: by type, and within a type newest first. */
export function selectChanges(
  log: ChangeLog,
  releases: ChangeLog["releases"],
  { types, library, mentions }: ChangeFilter,
): Record<ChangeType, number[]> {
  const selected: Record<ChangeType, number[]> = { DEPRECATED: [], FEATURE: [], FIX: [] };
  const inLibrary = log.groups.map((group) => !library || hasPart(group.library, library));
  const seen = new Uint8Array(log.texts.length);
  for (const { changes } of releases) {
    for (const change of changes) {
      if (seen[change]) continue;
      seen[change] = 1;
      const [group, text] = [log.groupOf[change]!, log.texts[change]!];
      const { type } = log.groups[group]!;
      if (!types.includes(type)) continue;
      if (!inLibrary[group] && !(type === "DEPRECATED" && hasPart(subjectOf(text), library!))) continue;
      if (!mentions || mentions(text)) selected[type].push(change);
    }
  }
  return selected;
}

function subjectOf(deprecation: string): string {
  return /^\[(?:module:)?([^\]]*)\]/.exec(deprecation)?.[1] ?? "";
}

/** Whole parts of a name only: sap.f is not part of sap.fe.core. */
export function hasPart(name: string, part: string): boolean {
  const dotted = (text: string): string => `.${text.toLowerCase().replace(/[/#]/g, ".")}.`;
  return dotted(name).includes(dotted(part));
}

export function inReadingOrder(selected: Record<ChangeType, number[]>): number[] {
  return ([] as number[]).concat(...CHANGE_TYPES.map((type) => selected[type]));
}

/** A test for text that holds every word of `query`, in any letter case. */
export function mentioning(query: string | undefined): ChangeFilter["mentions"] {
  const words = query?.toLowerCase().match(/\S+/g);
  if (!words) return undefined;
  return (text) => {
    const lowerCase = text.toLowerCase();
    return words.every((word) => lowerCase.includes(word));
  };
}
