/** Code as abaplint gets it. */
export interface Source {
  language: "abap" | "cds" | "unsupported";
  /** What the code was taken for, such as "class". */
  kind: string;
  filename: string;
  text: string;
  /** Lines put before the code to make it a whole program. */
  addedLines: number;
  /** Of the code as it was sent. */
  lineCount: number;
  /** `open` code may use names that are declared elsewhere; a `fragment` lacks even its own signature. */
  scope: "whole" | "open" | "fragment";
  /** The types that a function module's signature names. */
  signatureTypes?: { name: string; line: number }[];
}

const PROGRAM = "zsnippet.prog.abap";
const UNSUPPORTED: [kind: string, opening: RegExp, extension: string][] = [
  [
    "behaviour definition",
    /^(?:managed|unmanaged|projection|abstract|extension|interface)\s*(?:;|(?:implementation|with|using|for)\s)|^(?:define|extend)\s+behavior\b/i,
    ".asbdef",
  ],
  ["access control", /^(?:define\s+)?(?:role|accesspolicy)\s+\S+\s*\{/i, ".asdcls"],
  ["service definition", /^(?:define|extend)\s+service\s+[\w/]+\s*(?:\{|provider|with)/i, ".srvdsrv"],
  ["dictionary definition", /^(?:define|extend)\s+(?:table|structure|type)\s+[\w/]+\s*(?:[{:]|with)/i, ".tabl"],
];
const CDS_OPENING =
  /^(?:define\s+(?:root|view|abstract|custom|table|hierarchy|transient|external)\s|(?:root\s+)?view\s+entity\s|extend\s+(?:view|custom|abstract)\s|annotate\s+(?:view|entity)\s)/i;
const CDS_KEYWORD_LINE = /^[ \t]*(?:define|extend|annotate|root|view|role|managed|unmanaged|projection)\b/im;

/** Tells what `code` is from its first statement, and completes a fragment so that it parses. */
export function prepareSource(code: string, filename: string = ""): Source {
  const text = code.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const sent = { text, addedLines: 0, lineCount: text.split("\n").length };
  const start = afterComments(text);
  const annotated = start.startsWith("@");
  const opening = (annotated ? start.slice(Math.max(0, start.search(CDS_KEYWORD_LINE))) : start).slice(0, 500);
  const name = filename.toLowerCase();
  const unsupported = UNSUPPORTED.find(([, pattern, extension]) => pattern.test(opening) || name.endsWith(extension));
  if (unsupported) return { ...sent, language: "unsupported", kind: unsupported[0], filename, scope: "whole" };
  if (annotated || CDS_OPENING.test(opening) || /\.(?:asddls|asddlxs|acds)$/.test(name)) {
    return { ...sent, language: "cds", kind: "CDS source", filename: "zsnippet.ddls.asddls", scope: "whole" };
  }
  const abap = { ...sent, language: "abap" as const, filename: PROGRAM };
  const { before, after, ...found } = abapKind(start);
  if (found.kind === "function module")
    return { ...abap, ...found, ...withoutSignature(text, text.length - start.length) };
  if (!before) return { ...abap, ...found };
  return { ...abap, ...found, text: `${before}\n${text}\n${after}`, addedLines: before.split("\n").length };
}

type AbapKind = Pick<Source, "kind" | "scope"> & { filename?: string; before?: string; after?: string };

function abapKind(start: string): AbapKind {
  const code = start.replace(/^\*.*|".*/gm, "");
  const first = code
    .slice(0, code.indexOf(".") + 1 || undefined)
    .slice(0, 2000)
    .toUpperCase()
    .split(/[\s.:]+/);
  const [keyword = "", name = ""] = first;
  const file = name.toLowerCase().replaceAll("/", "#");
  const isGlobal = first.some((word, at) => word === "PUBLIC" && first[at - 1] !== "CREATE");
  const parts = code.match(/(?<=^|\.)[ \t]*END(?:CLASS|INTERFACE)\b/gim)?.length ?? 0;
  const isImplemented = /\bCLASS\s+\S+\s+IMPLEMENTATION\b/i.test(code);
  if (keyword === "INTERFACE" && isGlobal && parts <= 1) {
    return { kind: "interface", scope: "whole", filename: `${file}.intf.abap` };
  }
  if (keyword === "CLASS") {
    if (first[2] === "IMPLEMENTATION" || !isImplemented) return { kind: "part of a class", scope: "fragment" };
    if (isGlobal && parts <= 2) return { kind: "class", scope: "whole", filename: `${file}.clas.abap` };
    return { kind: "classes", scope: "open" };
  }
  if (keyword === "REPORT" || keyword === "PROGRAM") {
    const hasIncludes = /^[ \t]*INCLUDE\b(?!\s+(?:TYPE|STRUCTURE)\b)/im.test(code);
    return { kind: "report", scope: hasIncludes ? "open" : "whole" };
  }
  if (keyword === "FUNCTION") return { kind: "function module", scope: "fragment" };
  if (keyword === "METHOD") {
    return { kind: "method", scope: "fragment", before: "CLASS snippet IMPLEMENTATION.", after: "ENDCLASS." };
  }
  const hasSection = name === "SECTION";
  if (hasSection || (parts === 0 && /^[ \t]*(?:CLASS-(?:METHODS|DATA|EVENTS)|METHODS|INTERFACES)[\s:]/im.test(code))) {
    const before = `CLASS snippet DEFINITION.${hasSection ? "" : "\nPUBLIC SECTION."}`;
    return { kind: "part of a class", scope: "fragment", before, after: "ENDCLASS." };
  }
  return { kind: "statements", scope: "open" };
}

/** ADT writes the parameters into the FUNCTION statement, which abaplint does not parse. */
function withoutSignature(text: string, start: number): Pick<Source, "text" | "signatureTypes"> {
  const masked = text.replace(/^\*.*|".*|'[^'\n]*'/gm, (it) => " ".repeat(it.length));
  const head = /^FUNCTION\s+[\w/]+/i.exec(masked.slice(start))?.[0] ?? "";
  const [from, to] = [start + head.length, masked.indexOf(".", start)];
  if (to < from || masked.slice(from, to).trim() === "") return { text };
  const firstLine = text.slice(0, from).split("\n").length;
  const lines = masked.slice(from, to).split("\n");
  const signatureTypes = lines.flatMap((line, at) =>
    [
      ...line.matchAll(
        /\b(?:TYPE|LIKE|STRUCTURE) +(?:REF TO +|(?:STANDARD|SORTED|HASHED|INDEX) +)?([\w/]+)|\b(CX_\w+)/gi,
      ),
    ].map((match) => ({ name: (match[1] ?? match[2]!).toUpperCase(), line: firstLine + at })),
  );
  return { text: `${text.slice(0, from)}.${"\n".repeat(lines.length - 1)}${text.slice(to + 1)}`, signatureTypes };
}

/** Skips the comments of ABAP and of CDS. */
function afterComments(text: string): string {
  const comment = /\s*(?:(?:["*]|\/\/|--).*|\/\*[^]*?\*\/)/y;
  let end = 0;
  while (comment.test(text)) end = comment.lastIndex;
  return text.slice(end).trimStart();
}

/** The line that the user sent, for a row of `source.text`. */
export function sentLine({ addedLines, lineCount }: Source, row: number): number {
  return Math.min(lineCount, Math.max(1, row - addedLines));
}
