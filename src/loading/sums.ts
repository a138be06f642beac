import { addDecimals, type Decimal } from '../reading/values/decimal.ts';
import { prefetch } from './prefetch.ts';

/** Those that are too large to be exact only lead to a carry. */
const POWERS = Float64Array.from({ length: 256 }, (_, exponent) => Number(`1e${exponent}`));

/** The same values with room for `index`. */
export function grown(values: Float64Array, index: number): Float64Array<ArrayBuffer> {
  const larger = new Float64Array(2 * (index + 1));
  larger.set(values);
  return larger;
}

/** An exact sum and a count for each of many numbered groups, with no object for each. */
export class Sums {
  /** Units, scale and count, side by side so that one fetch from memory brings all three. */
  private cells = new Float64Array(0);
  /** The terms that did not fit into a double's integers. */
  private readonly carries = new Map<number, Decimal>();

  add(group: number, value: Decimal): void {
    const at = 3 * group;
    if (at + 2 >= this.cells.length) this.cells = grown(this.cells, at + 2);
    const { cells } = this;
    cells[at + 2]!++;
    const heldScale = cells[at + 1]! | 0;
    const scale = Math.max(value.scale, heldScale);
    const held = cells[at]! * POWERS[scale - heldScale]!;
    const term = typeof value.units === 'number' ? value.units * POWERS[scale - value.scale]! : Infinity;
    if (Math.abs(held) + Math.abs(term) <= Number.MAX_SAFE_INTEGER) {
      cells[at] = held + term;
      cells[at + 1] = scale;
    } else {
      this.carries.set(group, addDecimals(this.sumOf(group), value));
      cells[at] = cells[at + 1] = 0;
    }
  }

  prefetch(groups: Int32Array): void {
    prefetch(this.cells, groups, 3);
  }

  countOf(group: number): number {
    return this.cells[3 * group + 2] ?? 0;
  }

  /** Null for a group with no values. */
  get(group: number): Decimal | null {
    return this.countOf(group) === 0 ? null : this.sumOf(group);
  }

  clear(): void {
    this.cells.fill(0);
    this.carries.clear();
  }

  private sumOf(group: number): Decimal {
    const held = { units: this.cells[3 * group]!, scale: this.cells[3 * group + 1]! | 0 };
    const carry = this.carries.size > 0 ? this.carries.get(group) : undefined;
    return carry ? addDecimals(carry, held) : held;
  }
}
