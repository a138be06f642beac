import { prefetch } from '../platform/prefetch.ts';

/** A slot holds the two halves of a product key, a cell, and the number of their group plus one. */
const SLOT = 4;
const FIRST_BITS = 8;
const SIGN = 1 << 31;

/**
 * Numbers pairs of a product key and a cell in the order that they are first seen: a hash table with no object for
 * each pair. Keys are hashes already, so a pair's place follows from the top of its key. That puts the table nearly
 * in the order of the keys, in which PostgreSQL indexes them fastest.
 */
export class GroupIndex {
  size = 0;
  private bits = FIRST_BITS;
  private slots = new Int32Array(SLOT << FIRST_BITS);

  /** The group of each pair. */
  groupsOf(keys: BigInt64Array, cells: Int32Array): Int32Array {
    while ((this.size + cells.length) * 2 > 1 << this.bits) this.grow();
    const { slots } = this;
    const halves = new Int32Array(keys.buffer, keys.byteOffset, keys.length * 2);
    const groups = new Int32Array(cells.length);
    for (let at = 0; at < cells.length; at++) groups[at] = this.homeOf(halves[2 * at + 1]!, cells[at]!);
    prefetch(slots, groups, SLOT, 0);
    for (let at = 0; at < cells.length; at++) {
      const slot = this.place(halves[2 * at]!, halves[2 * at + 1]!, cells[at]!);
      groups[at] = (slots[slot + 3] ||= ++this.size) - 1;
    }
    return groups;
  }

  /** Gives all the pairs with their groups, by the rank of their cells and then nearly by key, and forgets them. */
  take(ranks: Int32Array): { keys: BigInt64Array; cells: Int32Array; groups: Int32Array } {
    const { slots, size } = this;
    const [halves, cells, groups] = [new Int32Array(2 * size), new Int32Array(size), new Int32Array(size)];
    const next = new Int32Array(2 + ranks.reduce((highest, rank) => Math.max(highest, rank), 0));
    for (let slot = 0; slot < slots.length; slot += SLOT) {
      if (slots[slot + 3] !== 0) next[ranks[slots[slot + 2]!]! + 1]!++;
    }
    for (let rank = 1; rank < next.length; rank++) next[rank]! += next[rank - 1]!;
    for (let slot = 0; slot < slots.length; slot += SLOT) {
      if (slots[slot + 3] === 0) continue;
      const at = next[ranks[slots[slot + 2]!]!]!++;
      halves[2 * at] = slots[slot]!;
      halves[2 * at + 1] = slots[slot + 1]!;
      cells[at] = slots[slot + 2]!;
      groups[at] = slots[slot + 3]! - 1;
    }
    slots.fill(0);
    this.size = 0;
    return { keys: new BigInt64Array(halves.buffer), cells, groups };
  }

  private homeOf(high: number, cell: number): number {
    return (((high ^ SIGN) >>> (32 - this.bits)) + cell * 5) & ((1 << this.bits) - 1);
  }

  /** Finds the slot of a pair, or writes the pair into a free one. */
  private place(low: number, high: number, cell: number): number {
    const { slots } = this;
    let slot = this.homeOf(high, cell) * SLOT;
    for (let step = SLOT; slots[slot + 3] !== 0; step += SLOT) {
      if (slots[slot] === low && slots[slot + 1] === high && slots[slot + 2] === cell) return slot;
      slot = (slot + step) & (slots.length - 1);
    }
    slots[slot] = low;
    slots[slot + 1] = high;
    slots[slot + 2] = cell;
    return slot;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(SLOT << ++this.bits);
    for (let at = 0; at < old.length; at += SLOT) {
      if (old[at + 3] !== 0) this.slots[this.place(old[at]!, old[at + 1]!, old[at + 2]!) + 3] = old[at + 3]!;
    }
  }
}
