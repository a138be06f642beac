import type { Cell } from './cell.ts';
import { BadValues, type ColumnReader } from './columns.ts';
import { Spellings, UNKNOWN } from './spellings.ts';
import { SpeltRows } from './spelt-rows.ts';
import type { RowReader } from './value-source.ts';

/** Roughly what a value costs besides its spelling. */
const VALUE_BYTES = 200;

/** A column whose values repeat. */
export interface Coded<Value> {
  /** Where each row's value is in `values`. Different codes may stand for equal values. */
  codes: Int32Array;
  /** Later chunks share this array and add to it, until it is full and they start another. */
  values: readonly Value[];
}

export const valueAt = <Value>({ codes, values }: Coded<Value>, row: number): Value => values[codes[row]!]!;

export const constantColumn = <Value>(value: Value): ColumnReader<Coded<Value>> => {
  const values = [value];
  return (rows) => ({ codes: new Int32Array(rows.length), values });
};

/**
 * Calls `read` once for each spelling of some cells, and starts afresh when what it holds takes about `mostBytes`.
 * `read` must refuse U+001F in those cells, as `parseText` does.
 */
export function codedColumn<Value>(
  cells: RowReader<Cell>[],
  read: RowReader<Value>,
  mostBytes: number,
): ColumnReader<Coded<Value>> {
  const spelt = new SpeltRows();
  let known = new Spellings();
  let values: Value[] = [];
  let valueBytes = 0;
  return (rows) => {
    if (known.bytes + valueBytes > mostBytes) [known, values, valueBytes] = [new Spellings(), [], 0];
    spelt.spell(rows, cells);
    const codes = known.findAll(spelt);
    const bad = new BadValues();
    for (let row = codes.indexOf(UNKNOWN); row >= 0; row = codes.indexOf(UNKNOWN, row + 1)) {
      const unspelt = spelt.tooLong.get(row) ?? 0;
      const newCode = () => {
        valueBytes += VALUE_BYTES + unspelt;
        return values.push(read(rows[row]!)) - 1;
      };
      try {
        codes[row] = unspelt > 0 ? newCode() : known.codeOf(spelt, row, newCode);
      } catch (error) {
        bad.note(row, error);
      }
    }
    if (bad.size > 0) throw bad;
    return { codes, values };
  };
}
