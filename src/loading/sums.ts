import type { MeasureValues } from '../feeds/mapping/facts.ts';
import { addDecimals, type Decimal, POWERS_OF_TEN } from '../reading/values/decimal.ts';
import type { GroupRecords } from './group-records.ts';

const UNITS = 0;
const SCALE = 1;
const COUNT = 2;

/** An exact sum and a count in the record of each group. */
export class Sums {
  private readonly records: GroupRecords;
  private readonly offset: number;
  /** The terms that did not fit into a double's integers. */
  private readonly carries = new Map<number, Decimal>();

  constructor(records: GroupRecords) {
    this.records = records;
    this.offset = records.addFields(3);
  }

  /** Adds each value to its group. */
  add(groups: Int32Array, values: MeasureValues): void {
    const { cells, width } = this.records;
    const { offset } = this;
    for (let row = 0; row < groups.length; row++) {
      const value = values[row];
      if (!value) continue;
      const at = groups[row]! * width + offset;
      cells[at + COUNT]!++;
      const heldScale = cells[at + SCALE]! | 0;
      const scale = Math.max(value.scale, heldScale);
      // A power that is too large to be exact only leads to a carry.
      const held = cells[at + UNITS]! * POWERS_OF_TEN[scale - heldScale]!;
      const term = typeof value.units === 'number' ? value.units * POWERS_OF_TEN[scale - value.scale]! : Infinity;
      if (Math.abs(held) + Math.abs(term) <= Number.MAX_SAFE_INTEGER) {
        cells[at + UNITS] = held + term;
        cells[at + SCALE] = scale;
      } else {
        this.carries.set(groups[row]!, addDecimals(this.sumOf(groups[row]!), value));
        cells[at + UNITS] = cells[at + SCALE] = 0;
      }
    }
  }

  countOf(group: number): number {
    return this.fieldOf(group, COUNT);
  }

  /** Null for a group with no values. */
  get(group: number): Decimal | null {
    return this.countOf(group) === 0 ? null : this.sumOf(group);
  }

  /** Call it when the records are cleared. */
  clear(): void {
    this.carries.clear();
  }

  private fieldOf(group: number, field: number): number {
    return this.records.cells[group * this.records.width + this.offset + field]!;
  }

  private sumOf(group: number): Decimal {
    const held = { units: this.fieldOf(group, UNITS), scale: this.fieldOf(group, SCALE) | 0 };
    const carry = this.carries.size > 0 ? this.carries.get(group) : undefined;
    return carry ? addDecimals(carry, held) : held;
  }
}
