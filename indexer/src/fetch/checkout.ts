/** An origin's files on disk. */
export interface Checkout {
  root: string;
  /** Commit or npm version; empty for a local folder. */
  revision: string;
  /** YYYY-MM-DD; empty for a local folder, whose files have their own. */
  date: string;
}
