import { withRoom } from '../../platform/typed-arrays.ts';
import { codeAt } from '../text/code-at.ts';

// A slot of the table: two halves of a text's hash, where its list starts (0 in a free slot), and the list's length.
const [HIGH, LOW, START, LENGTH, SLOT_SIZE] = [0, 1, 2, 3, 4];
// An addition that waits: the hash likewise, and its value.
const [VALUE, WAITING_SIZE] = [2, 3];
const MAX_WAITING = 8192;

/** Writes a text's hash at a place in an array. */
function writeHash(text: string, array: Int32Array, at: number): void {
  let high = 0x811c9dc5 | 0;
  const { length } = text;
  let low = length;
  for (let i = 0; i < length; i++) {
    const code = codeAt(text, i);
    high = Math.imul(high ^ code, 0x01000193);
    low = Math.imul(low ^ code, 0x5bd1e995);
    low ^= low >>> 15;
  }
  array[at + HIGH] = high;
  array[at + LOW] = low;
}

const SOUGHT = new Int32Array(2);

/**
 * Lists of whole numbers by text, each in no particular order. A `Map` of arrays takes three times as long to fill,
 * so this is a hash table in two typed arrays. A text is known only by its 64-bit hash.
 *
 * Additions wait until the next look-up, or until there are many. Filed together, their waits for memory overlap.
 */
export class Postings {
  readonly #onNewText: ((text: string) => void) | undefined;
  #table = new Int32Array(64 * SLOT_SIZE);
  #texts = 0;
  /** Each list, after a number that gives its capacity. */
  #pool = new Int32Array(64);
  #used = 0;
  #waiting = new Int32Array(0);
  readonly #waitingTexts: string[] = [];
  #waitingCount = 0;

  /** `onNewText` is told of each text whose list was empty, before the next look-up returns. */
  constructor(onNewText?: (text: string) => void) {
    this.#onNewText = onNewText;
  }

  countOf(text: string): number {
    const slot = this.#slotOf(text);
    return this.#table[slot + LENGTH]!;
  }

  /** Valid until the next change. */
  listOf(text: string): Int32Array {
    const slot = this.#slotOf(text);
    const start = this.#table[slot + START]!;
    return this.#pool.subarray(start, start + this.#table[slot + LENGTH]!);
  }

  add(text: string, value: number): void {
    const at = WAITING_SIZE * this.#waitingCount;
    if (at + VALUE >= this.#waiting.length) this.#waiting = withRoom(this.#waiting, at + VALUE + 1);
    writeHash(text, this.#waiting, at);
    this.#waiting[at + VALUE] = value;
    if (this.#onNewText) this.#waitingTexts[this.#waitingCount] = text;
    if (++this.#waitingCount === MAX_WAITING) this.#fileWaiting();
  }

  /** True if that was the text's last value. */
  delete(text: string, value: number): boolean {
    const list = this.listOf(text);
    list[list.indexOf(value)] = list.at(-1)!;
    return --this.#table[this.#slotOf(text) + LENGTH]! === 0;
  }

  #fileWaiting(): void {
    const [waiting, count] = [this.#waiting, this.#waitingCount];
    this.#waitingCount = 0;
    while (3 * SLOT_SIZE * (this.#texts + count) > 2 * this.#table.length) this.#growTable();
    const table = this.#table;
    for (let i = 0, at = 0; i < count; i++, at += WAITING_SIZE) {
      const slot = this.#claim(waiting, at);
      const length = table[slot + LENGTH]!++;
      let start = table[slot + START]!;
      if (start === 0) this.#texts++;
      if (start === 0 || length === this.#pool[start - 1]) start = table[slot + START] = this.#moveList(start, length);
      this.#pool[start + length] = waiting[at + VALUE]!;
      if (length === 0) this.#onNewText?.(this.#waitingTexts[i]!);
    }
  }

  #slotOf(text: string): number {
    if (this.#waitingCount > 0) this.#fileWaiting();
    writeHash(text, SOUGHT, 0);
    return this.#claim(SOUGHT, 0);
  }

  /** The slot of the hash at a place in an array, or the free one that it would take, where it leaves the hash. */
  #claim(hashes: Int32Array, at: number): number {
    const table = this.#table;
    const high = hashes[at + HIGH]!;
    const low = hashes[at + LOW]!;
    const mask = table.length - 1;
    for (let slot = (low << 2) & mask; ; slot = (slot + SLOT_SIZE) & mask) {
      if (table[slot + START] === 0) {
        table[slot + HIGH] = high;
        table[slot + LOW] = low;
      }
      if (table[slot + LOW] === low && table[slot + HIGH] === high) return slot;
    }
  }

  #moveList(start: number, length: number): number {
    const capacity = Math.max(1, 2 * length);
    const moved = this.#used + 1;
    this.#used = moved + capacity;
    if (this.#used >= this.#pool.length) this.#pool = withRoom(this.#pool, this.#used + 1);
    this.#pool[moved - 1] = capacity;
    for (let i = 0; i < length; i++) this.#pool[moved + i] = this.#pool[start + i]!;
    return moved;
  }

  #growTable(): void {
    const old = this.#table;
    this.#table = new Int32Array(2 * old.length);
    for (let from = 0; from < old.length; from += SLOT_SIZE) {
      if (old[from + START] === 0) continue;
      const slot = this.#claim(old, from);
      this.#table[slot + START] = old[from + START]!;
      this.#table[slot + LENGTH] = old[from + LENGTH]!;
    }
  }
}
