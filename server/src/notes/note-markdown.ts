import { parseHtml } from "../live/html-to-markdown.ts";
import { noteNumber } from "./addresses.ts";
import { rowsAt, textAt } from "./note-detail.ts";
import { oneLine, type NoteHit } from "./note.ts";
import { safeMarkdown } from "./safe-markdown.ts";

const HEADER = {
  Type: ["Header.Type"],
  Version: ["Header.Version"],
  Released: ["Header.ReleasedOn"],
  Status: ["Header.Status"],
  Component: ["Header.SAPComponentKey", "Header.SAPComponentKeyText"],
  Category: ["Header.Category"],
  Priority: ["Header.Priority"],
  Language: ["Header.Language"],
  CVSS: ["CVSS.CVSS_Score", "CVSS.CVSS_Vector"],
  Corrections: ["CorrectionsInfo.Corrections"],
  "Manual activities": ["CorrectionsInfo.ManualActivities"],
};

const REFERENCE = { Note: "RefNumber", Title: "RefTitle", Component: "RefComponent" };
const PACKAGE = { "Software component version": "SoftwareComponentVersion", "Support package": "SupportPackage" };

/** Heading, path and columns. No URL is among them: those of attachments and downloads carry tokens. */
const TABLES: [string, string, Record<string, string>][] = [
  ["Validity", "Validity", { "Software component": "SoftwareComponent", Product: "Product", From: "From", To: "To" }],
  ["Support packages", "SupportPackage", PACKAGE],
  ["Support package patches", "SupportPackagePatch", { ...PACKAGE, Patch: "SupportPackagePatch" }],
  [
    "Prerequisites",
    "Preconditions",
    { Note: "Number", Title: "Title", "Software component": "SoftwareComponent", From: "ValidFrom", To: "ValidTo" },
  ],
  [
    "Correction instructions",
    "CorrectionInstructions",
    { "Software component": "SoftwareComponent", Count: "NumberOfCorrin" },
  ],
  ["Side effects (causing)", "SideEffects.SideEffectsCausing", REFERENCE],
  ["Side effects (solving)", "SideEffects.SideEffectsSolving", REFERENCE],
  ["References", "References.RefTo", REFERENCE],
  ["Referenced by", "References.RefBy", REFERENCE],
  ["Attachments", "Attachments", { File: "FileName", Type: "MimeType" }],
  ["Attributes", "Attributes", { Name: "Key", Value: "Value" }],
  ["Translations", "Translations", { Language: "TranslationLanguage" }],
];

export function noteMarkdown(detail: unknown, { number, title, url }: NoteHit): string {
  const header = Object.entries(HEADER)
    .map(([label, paths]) => [label, oneLine(paths.map((path) => textAt(detail, path)).join(" "))])
    .filter(([, value]) => value)
    .map(([label, value]) => `- ${label}: ${value}`);
  const html = (path: string): string => safeMarkdown(parseHtml(textAt(detail, path)), url);
  return [
    `# ${number} - ${title}`,
    header.join("\n"),
    html("LongText") || "The portal gave no text for this note.",
    section("Manual activities", html("ManualActions")),
    ...TABLES.map(([heading, path, columns]) => section(heading, table(rowsAt(detail, path), columns))),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function section(heading: string, content: string): string {
  return content && `## ${heading}\n\n${content}`;
}

/** Leaves out empty columns and repeated rows. */
function table(rows: unknown[], columns: Record<string, string>): string {
  const filled = Object.entries(columns).filter(([, key]) => rows.some((row) => textAt(row, key)));
  if (filled.length === 0) return "";
  const cell = (row: unknown, [label, key]: [string, string]): string =>
    (label === "Note" && noteNumber(textAt(row, key))) || oneLine(textAt(row, key)).replace(/[\\|]/g, "\\$&");
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  const body = new Set(rows.map((row) => line(filled.map((column) => cell(row, column)))));
  return [line(filled.map(([label]) => label)), line(filled.map(() => "---")), ...body].join("\n");
}
