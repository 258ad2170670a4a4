import { Posting } from "../../../shared/src/artifact/format.ts";
import { UserError } from "../../../shared/src/errors.ts";

const K1 = 1.2;
const BLOCK = 3 << 18;

/** Collects rows of terms, and turns them into postings whose BM25 saturation is already worked out. */
export class InvertedIndex {
  readonly #lengthEffect: number;
  readonly #lengths: number[] = [];
  /** Three numbers for each term of each row: term, posting without weight, packed counts. */
  readonly #blocks: Uint32Array[] = [];
  #used = BLOCK;
  /** By term: where its entry for the open row is, plus one. */
  #slots = new Uint32Array(1 << 16);
  readonly #open: number[] = [];

  /** `lengthEffect` is BM25's b. */
  constructor(lengthEffect: number) {
    this.#lengthEffect = lengthEffect;
  }

  get rows(): number {
    return this.#lengths.length;
  }

  /** `count` fades in a long row; `titleCount` does not, since a title means the same above any amount of text. */
  add(term: number, count: number, titleCount: number = 0, flags: number = 0): void {
    if (term >= this.#slots.length) {
      const slots = new Uint32Array(term * 2);
      slots.set(this.#slots);
      this.#slots = slots;
    }
    const open = this.#open;
    const at = (this.#slots[term] ||= open.push(term, 0, 0, 0) - 3);
    open[at]! |= flags;
    open[at + 1]! += count;
    open[at + 2]! += titleCount;
  }

  endRow(length: number): void {
    if (this.rows === Posting.MaxRows) throw new UserError(`An index holds at most ${Posting.MaxRows} passages.`);
    const open = this.#open;
    const tenths = (count: number): number => Math.min(0xffff, Math.ceil(count * 10));
    for (let at = 0; at < open.length; at += 4) {
      if (this.#used === BLOCK) this.#used = (this.#blocks.push(new Uint32Array(BLOCK)), 0);
      const block = this.#blocks.at(-1)!;
      block[this.#used++] = open[at]!;
      block[this.#used++] = (this.rows << Posting.RowShift) | open[at + 1]!;
      block[this.#used++] = (tenths(open[at + 2]!) << 16) | tenths(open[at + 3]!);
      this.#slots[open[at]!] = 0;
    }
    open.length = 0;
    this.#lengths.push(length);
  }

  /** Gives the postings of a term, in row order. */
  invert(termCount: number): (term: number) => Uint32Array {
    const blocks = this.#blocks
      .splice(0)
      .map((block, at, all) => (at === all.length - 1 ? block.subarray(0, this.#used) : block));
    const starts = new Uint32Array(termCount + 1);
    for (const block of blocks) for (let at = 0; at < block.length; at += 3) starts[block[at]! + 1]!++;
    for (let term = 0; term < termCount; term++) starts[term + 1]! += starts[term]!;

    const average = this.#lengths.reduce((sum, length) => sum + length, 0) / this.rows || 1;
    const fading = Float32Array.from(this.#lengths, (length) => 1 - this.#lengthEffect * (1 - length / average));
    const postings = new Uint32Array(starts[termCount]!);
    const next = starts.slice();
    for (const block of blocks) {
      for (let at = 0; at < block.length; at += 3) {
        const posting = block[at + 1]!;
        const counts = block[at + 2]!;
        const count = ((counts >>> 16) / fading[posting >>> Posting.RowShift]! + (counts & 0xffff)) / 10;
        postings[next[block[at]!]!++] = posting | Math.ceil((count / (count + K1)) * Posting.WeightMask);
      }
    }
    return (term) => postings.subarray(starts[term], starts[term + 1]);
  }
}
