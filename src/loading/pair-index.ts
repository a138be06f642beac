const SLOT = 3;

/** Numbers pairs of small integers in the order that they are first seen: a hash table with no object for each pair. */
export class PairIndex {
  size = 0;
  /** Each slot holds a pair and its number plus one, or zeros. */
  private slots = new Int32Array(SLOT * 256);
  private mask = 255;

  numberOf(first: number, second: number): number {
    const at = this.find(first, second);
    if (this.slots[at + 2] !== 0) return this.slots[at + 2]! - 1;
    this.put(at, first, second, ++this.size);
    if (this.size * 2 > this.mask) this.grow();
    return this.size - 1;
  }

  clear(): void {
    this.slots.fill(0);
    this.size = 0;
  }

  private find(first: number, second: number): number {
    const { slots, mask } = this;
    // Pairs with one first member lie close together, and so in memory that was just fetched.
    for (let slot = (Math.imul(first, 0x9e3779b1) >>> 8) + second * 3, step = 1; ; slot += step++) {
      const at = SLOT * (slot & mask);
      if (slots[at + 2] === 0 || (slots[at] === first && slots[at + 1] === second)) return at;
    }
  }

  private put(at: number, first: number, second: number, entry: number): void {
    this.slots[at] = first;
    this.slots[at + 1] = second;
    this.slots[at + 2] = entry;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    this.mask = this.mask * 2 + 1;
    for (let at = 0; at < old.length; at += SLOT) {
      if (old[at + 2] !== 0) this.put(this.find(old[at]!, old[at + 1]!), old[at]!, old[at + 1]!, old[at + 2]!);
    }
  }
}
