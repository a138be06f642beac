import { prefetch } from '../platform/prefetch.ts';
import { withRoom } from '../platform/typed-arrays.ts';
import { CODE, HASH, LENGTH, type SpeltRows, TEXTS } from './spelt-rows.ts';

/** In words, as far as a usual entry reaches. */
const USUAL_LENGTH = 15;
export const UNKNOWN = -1;

/**
 * Keeps a code for each spelling. A `Map` would do, but making a key for each row, and the scattered memory that a
 * lookup reads, cost more than all the rest of reading the row.
 */
export class Spellings {
  private size = 0;
  private entries = new Int32Array(256);
  /** No entry starts at zero, which marks a free slot. */
  private end = 1;
  private slots = new Int32Array(64);

  get bytes(): number {
    return this.end * this.entries.BYTES_PER_ELEMENT;
  }

  /** The code of each row's spelling, or `UNKNOWN`. */
  findAll(rows: SpeltRows): Int32Array {
    const { words, starts } = rows;
    const { entries, slots } = this;
    const found = new Int32Array(starts.length);
    for (let row = 0; row < starts.length; row++) found[row] = slots[this.homeOf(words[starts[row]! + HASH]!)]!;
    prefetch(entries, found, 1, USUAL_LENGTH);
    for (let row = 0; row < starts.length; row++) found[row] = this.find(words, starts[row]!);
    for (const row of rows.tooLong.keys()) found[row] = UNKNOWN;
    return found;
  }

  /** The code of a row's spelling, which gets one from `newCode` if it has none. */
  codeOf({ words, starts }: SpeltRows, row: number, newCode: () => number): number {
    const start = starts[row]!;
    const known = this.find(words, start);
    if (known !== UNKNOWN) return known;
    const code = (words[start + CODE] = newCode());
    this.add(words.subarray(start, start + words[start + LENGTH]!));
    return code;
  }

  private find(words: Int32Array, start: number): number {
    const { entries, slots } = this;
    const hash = words[start + HASH]!;
    const length = words[start + LENGTH]!;
    for (let slot = this.homeOf(hash); slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      const entry = slots[slot]!;
      if (entries[entry + HASH] !== hash || entries[entry + LENGTH] !== length) continue;
      let at = TEXTS;
      while (at < length && entries[entry + at] === words[start + at]) at++;
      if (at === length) return entries[entry + CODE]!;
    }
    return UNKNOWN;
  }

  private add(words: Int32Array): void {
    const entry = this.end;
    this.end += words.length;
    this.entries = withRoom(this.entries, this.end);
    this.entries.set(words, entry);
    if (++this.size * 4 <= this.slots.length) return this.place(entry);
    this.slots = new Int32Array(2 * this.slots.length);
    for (let each = 1; each < this.end; each += this.entries[each + LENGTH]!) this.place(each);
  }

  private homeOf(hash: number): number {
    return hash >>> (Math.clz32(this.slots.length) + 1);
  }

  private place(entry: number): void {
    const { slots } = this;
    let slot = this.homeOf(this.entries[entry + HASH]!);
    while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
    slots[slot] = entry;
  }
}
