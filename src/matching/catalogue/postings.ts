/** A copy of the array that is long enough for the position, or the array itself if it is. */
export function withRoomFor(array: Int32Array<ArrayBuffer>, position: number): Int32Array<ArrayBuffer> {
  if (position < array.length) return array;
  const larger = new Int32Array(2 * position + 16);
  larger.set(array);
  return larger;
}

// A slot of the table: two halves of a text's hash, where its list starts (0 in a free slot), and the list's length.
const [HIGH, LOW, START, LENGTH, SLOT_SIZE] = [0, 1, 2, 3, 4];

/**
 * Lists of whole numbers by text, each in no particular order. A `Map` of arrays takes three times as long to fill,
 * so this is a hash table in two typed arrays. A text is known only by its 64-bit hash.
 */
export class Postings {
  #table = new Int32Array(64 * SLOT_SIZE);
  #texts = 0;
  /** Each list, after a number that gives its capacity. */
  #pool = new Int32Array(64);
  #used = 0;

  countOf(text: string): number {
    return this.#table[this.#slotOf(text) + LENGTH]!;
  }

  /** Valid until the next change. */
  listOf(text: string): Int32Array {
    const slot = this.#slotOf(text);
    const start = this.#table[slot + START]!;
    return this.#pool.subarray(start, start + this.#table[slot + LENGTH]!);
  }

  /** True if the value is the text's only one. */
  add(text: string, value: number): boolean {
    if (2 * SLOT_SIZE * this.#texts > this.#table.length) this.#growTable();
    const slot = this.#slotOf(text);
    const table = this.#table;
    const length = table[slot + LENGTH]!++;
    let start = table[slot + START]!;
    if (start === 0) this.#texts++;
    if (start === 0 || length === this.#pool[start - 1]) start = table[slot + START] = this.#moveList(start, length);
    this.#pool[start + length] = value;
    return length === 0;
  }

  /** True if that was the text's last value. */
  delete(text: string, value: number): boolean {
    const list = this.listOf(text);
    list[list.indexOf(value)] = list.at(-1)!;
    return --this.#table[this.#slotOf(text) + LENGTH]! === 0;
  }

  /** The text's slot, or the free one that it would take, where it leaves its hash. */
  #slotOf(text: string): number {
    let high = 0x811c9dc5 | 0;
    let low = text.length;
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      high = Math.imul(high ^ code, 0x01000193);
      low = Math.imul(low ^ code, 0x5bd1e995);
      low ^= low >>> 15;
    }
    return this.#claim(high, low);
  }

  #claim(high: number, low: number): number {
    const table = this.#table;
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
    this.#pool = withRoomFor(this.#pool, this.#used);
    this.#pool[moved - 1] = capacity;
    for (let i = 0; i < length; i++) this.#pool[moved + i] = this.#pool[start + i]!;
    return moved;
  }

  #growTable(): void {
    const old = this.#table;
    this.#table = new Int32Array(4 * old.length);
    for (let from = 0; from < old.length; from += SLOT_SIZE) {
      if (old[from + START] === 0) continue;
      const slot = this.#claim(old[from + HIGH]!, old[from + LOW]!);
      this.#table[slot + START] = old[from + START]!;
      this.#table[slot + LENGTH] = old[from + LENGTH]!;
    }
  }
}
