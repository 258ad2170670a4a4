/** One result of `search`, offline or live. */
export interface Hit {
  /** Opens in `fetch` on any replica. */
  id: string;
  title: string;
  url: string;
  /** Plain text. The `search` tool shortens it to fit the answer. */
  snippet: string;
  /** `cap`, `sap-help`, ... */
  source: string;
  /** Only gives an order. */
  score: number;
  /** SAP Help's identifier of the topic. */
  loio?: string;
  /** Cosine of the query and the passage, where the model is available. */
  similarity?: number;
  /** Shown under `metadata`. Keep it small: callers pay for every character. */
  details?: Record<string, string | number | boolean>;
}

export interface SearchRequest {
  query: string;
  k: number;
  includeSamples: boolean;
  abapFlavor: "standard" | "cloud" | "auto";
  sources?: string[];
  product?: string;
  version?: string;
}

export interface Findings {
  hits: Hit[];
  /** Sentences for the caller: corrections, relaxed filters, sources that failed. */
  notes: string[];
}
