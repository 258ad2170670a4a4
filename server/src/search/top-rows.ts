/** The `size` best rows of those offered, best first. Scores must be above 0; the earlier row wins a tie. */
export class TopRows {
  readonly rows: number[] = [];
  /** What a score must exceed to get in. */
  floor = 0;
  readonly #scores: number[] = [];
  readonly #size: number;

  constructor(size: number) {
    this.#size = size;
  }

  offer(row: number, score: number): void {
    if (score <= this.floor) return;
    const { rows } = this;
    const scores = this.#scores;
    let at = Math.min(rows.length, this.#size - 1);
    for (; at > 0 && scores[at - 1]! < score; at--) {
      rows[at] = rows[at - 1]!;
      scores[at] = scores[at - 1]!;
    }
    rows[at] = row;
    scores[at] = score;
    if (rows.length === this.#size) this.floor = scores[this.#size - 1]!;
  }
}
