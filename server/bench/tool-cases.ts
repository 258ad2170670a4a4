export interface ToolCase {
  label: string;
  tool: string;
  /** Taken in turn. */
  inputs: object[];
  /** Whether it needs the local stand-ins for remote services. */
  live?: boolean;
}

function report(lines: number): string {
  const step = (at: number): string[] => [
    `SELECT SINGLE matnr FROM mara INTO @DATA(material_${at}).`,
    "IF sy-subrc = 0.",
    "  CALL FUNCTION 'BAPI_PO_CREATE1'.",
    "ENDIF.",
  ];
  return ["REPORT zbench.", ...Array.from({ length: lines / 4 }, (_, at) => step(at)).flat()].join("\n");
}

const TRACE = [
  "Error: Entity CatalogService.Books is read-only",
  ...Array.from(
    { length: 64 },
    (_, at) => `    at Service.handle${at} (/app/node_modules/@sap/cds/lib/srv/dispatch${at}.js:${at}:7)`,
  ),
].join("\n");

/** Every tool, with small and large input. `ids` are hits of the `queries`. */
export function toolCases(queries: string[], ids: string[]): ToolCase[] {
  const of = (tool: string, note: string, ...inputs: object[]): ToolCase => ({
    label: note ? `${tool}, ${note}` : tool,
    tool,
    inputs,
  });
  const live = (toolCase: ToolCase): ToolCase => ({ ...toolCase, live: true });
  return [
    of("search", "", ...queries.map((query) => ({ query }))),
    of("search", "100 hits", ...queries.map((query) => ({ query, k: 100 }))),
    of("search", "5 kB trace", { query: TRACE }),
    of("fetch", "a hit", ...ids.map((id) => ({ id }))),
    of("fetch", "its whole page", ...ids.map((id) => ({ id: id.split("#")[0] }))),
    of(
      "sap_search_objects",
      "",
      ...["purchase order", "cl_abap", "I_Product", "business partner"].map((query) => ({ query })),
    ),
    of(
      "sap_get_object_details",
      "",
      ...["MARA", "I_PRODUCT", "CL_ABAP_TYPEDESCR"].map((name) => ({ object_name: name })),
    ),
    of("abap_feature_matrix", "", { query: "inline declaration" }, { query: "sql", release: "7.50" }, {}),
    of("ui5_api", "", { symbol: "sap.m.Table#setGrowing", version: "1.96" }, { symbol: "sap/ui/core/Control" }),
    of("ui5_version_diff", "", { from_version: "1.96", to_version: "1.136" }, { version: "1.120" }),
    ...["abap_lint", "abap_check_clean_core"].flatMap((tool) =>
      [20, 1000].map((lines) => of(tool, `${lines} lines`, { code: report(lines) })),
    ),
    live(of("search", "with live sources and Notes", ...queries.map((query) => ({ query })))),
    live(of("sap_community_search", "", { query: "draft handling" })),
    live(of("sap_discovery_center_search", "", { query: "event" })),
    live(of("sap_discovery_center_service", "", { serviceId: "11111111-2222-4333-8444-555555555555" })),
    live(of("sap_notes_search", "", { query: "short dump" })),
    live(of("sap_note_get", "", { number: "8800101" })),
    live(of("sap_note_get", "1,500 paragraphs", { number: "8800103" })),
  ];
}
