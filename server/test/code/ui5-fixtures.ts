const core = `
declare namespace sap {
  namespace ui {
    /**
     * Gives the core.
     *
     * @deprecated As of version 1.118. Please require 'sap/ui/core/Core' instead.
     */
    function getCore(): import("sap/ui/core/Core").default;
  }
}
declare module "sap/base/Log" {
  /** Writes log entries. */
  interface Log {
    /** Logs a failure. */
    error(sMessage: string): void;
  }
  const Log: Log;
  export default Log;
}
declare module "sap/ui/core/Control" {
  /** Base of all controls. */
  export default abstract class Control {
    /** Marks it for drawing. */
    invalidate(): void;
  }
}`;

const mobile = `
declare module "sap/m/library" {
  /** How rows are selected. */
  export enum ListMode {
    /** No selection. */
    None = "None",
    /**
     * Several rows.
     *
     * @since 1.120.2
     */
    Multi = "Multi",
  }
}
declare module "sap/m/ListBase" {
  import { default as Control, $ControlSettings } from "sap/ui/core/Control";
  /** Base of lists. */
  export default class ListBase extends Control {
    constructor(mSettings?: $ListBaseSettings);
    /** Returns a metadata object for class sap.m.ListBase. */
    static getMetadata(): ElementMetadata;
    /**
     * Gets current value of property {@link #getGrowing growing}.
     *
     * Default value is \`false\`.
     *
     * @since 1.16
     */
    getGrowing(): boolean;
    /**
     * Sets a new value for property {@link #getGrowing growing}.
     *
     * @since 1.16
     */
    setGrowing(bGrowing?: boolean): this;
    /** Gets content of aggregation {@link #getItems items}. */
    getItems(): Control[];
    /** Adds some item to the aggregation {@link #getItems items}. */
    addItem(oItem: Control): this;
    /**
     * Attaches event handler \`fnFunction\` to the {@link #event:select select} event.
     *
     * @deprecated As of version 1.100. Use {@link #event:selectionChange the new event} instead.
     */
    attachSelect(fnFunction: Function): this;
    /** Selects a row. */
    select(
      /** Counted from zero */
      iRow: int
    ): void;
  }
  export interface $ListBaseSettings extends $ControlSettings {
    /**
     * Loads more rows
     * on demand.
     *
     * @since 1.16
     */
    growing?: boolean | PropertyBindingInfo | \`{\${string}}\`;
    /** The rows. */
    items?: Control[] | Control | AggregationBindingInfo | \`{\${string}}\`;
    /**
     * Fired on selection.
     *
     * @deprecated As of version 1.100. Use {@link #event:selectionChange the new event} instead.
     */
    select?: (
      oEvent: ListBase$SelectEvent
    ) => void;
  }
  export interface ListBase$SelectEventParameters {
    /** The selected row. */
    listItem?: Control;
  }
}
declare module "sap/m/Table" {
  import ListBase from "sap/m/ListBase";
  /** Shows rows in columns. */
  export default class Table extends ListBase {
    /**
     * Moves the focus.
     *
     * @since 1.111
     */
    focus(): void;
  }
}
declare module "sap/m/MessagePage" {
  import Control from "sap/ui/core/Control";
  /**
   * An empty page.
   *
   * @deprecated As of version 1.112. Use the {@link sap.m.IllustratedMessage} instead.
   */
  export default class MessagePage extends Control {}
}`;

export const ui5Types = {
  id: "openui5-api",
  dialect: "ui5-types",
  files: ["*.d.ts"],
  variants: ["sap-docs"],
  content: { "sap.ui.core.d.ts": core, "sap.m.d.ts": mobile.replaceAll("\n", "\r\n") },
};

function release(version: string, libraries: Record<string, [string, string, string?][]>) {
  return {
    version,
    date: "2024.01.01",
    libraries: Object.entries(libraries).map(([library, changes]) => ({
      library,
      changes: changes.map(([type, text, url]) => ({ type, text, commit_url: url ?? null })),
    })),
  };
}

const backported: [string, string] = ["FIX", " Table: keep the focus"];
const bundle = {
  generatedAt: "2026-06-29T04:00:00Z",
  datasets: {
    SAPUI5: [
      release("1.120.0", {
        "sap.m": [
          [...backported, "https://example.org/commit/1"],
          ["feature", "Table: sticky rows"],
          ["INTERNAL", "Tidy"],
        ],
        "sap.f": [["FEATURE", "Card: new header"]],
        "sap.fe.core": [["FEATURE", "Flexible columns"]],
        deprecated: [
          ["DEPRECATED", "[sap.m.MessagePage] Use <code>{@link sap.m.IllustratedMessage it}</code> &amp; co."],
        ],
      }),
      release("1.96.0", { "sap.m": [["FIX", "Before the range"]] }),
      release("1.96.10", { "sap.m": [backported] }),
      release("1.96.2", { "sap.m": [["FIX", "Button: wrap text"]] }),
      release("1.136.0", { "sap.m": Array.from({ length: 300 }, (_, at) => ["FIX", `Fix ${at} ${"x".repeat(400)}`]) }),
    ],
    OpenUI5: [release("1.120.0", { "sap.m": [backported] })],
  },
  whatsNew: [
    { id: 1, Version: "1.120", Title: "Cards", Description: "<p>One</p><p>two</p>", Action: "Info Only" },
    { id: 2, Version: "1.100", Title: "<b>Themes</b>", Description: "Switch.", Action: "Required", outputloio: "ab" },
    { id: 3, Version: "Upcoming", Title: "Later", Description: "" },
  ],
};

export const ui5Changes = {
  id: "ui5-changes",
  dialect: "ui5-changes",
  files: ["*.json"],
  variants: ["sap-docs"],
  content: { "all-changes.json": JSON.stringify(bundle) },
};
