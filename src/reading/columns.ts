import type { Cell } from './cell.ts';
import type { Grid } from './formats/header.ts';
import type { Refuse } from './map-chunks.ts';
import type { RowReader } from './value-source.ts';
import { BadValue } from './values/bad-value.ts';

/** Reads one value from each row. It throws the `BadValues` of all the rows that have none. */
export type ColumnReader<Column> = (rows: Cell[][]) => Column;

/** What is wrong with some rows, by their position. */
export class BadValues extends Map<number, BadValue> {
  /** Throws any other error on. */
  note(position: number, error: unknown): void {
    if (!(error instanceof BadValue)) throw error;
    this.set(position, error);
  }
}

export const columnOf =
  <Value>(read: RowReader<Value>): ColumnReader<Value[]> =>
  (rows) => {
    const bad = new BadValues();
    const values = rows.map((row, position) => {
      try {
        return read(row);
      } catch (error) {
        return bad.note(position, error);
      }
    });
    if (bad.size > 0) throw bad;
    return values as Value[];
  };

export function keepRows({ rows, lines }: Grid, isKept: (row: Cell[], position: number) => boolean): Grid {
  const kept = rows.map(isKept);
  return { rows: rows.filter((_, at) => kept[at]), lines: lines.filter((_, at) => kept[at]) };
}

/**
 * Reads rows a column at a time, which is far quicker than row by row. It starts again without the rows that a column
 * refuses, so that their other values teach no column its notation.
 */
export function readColumns<Columns>(grid: Grid, refuse: Refuse, read: (grid: Grid) => Columns): Columns {
  try {
    return read(grid);
  } catch (bad) {
    if (!(bad instanceof BadValues)) throw bad;
    for (const [position, cause] of bad) refuse(grid.lines[position]!, cause);
    return readColumns(
      keepRows(grid, (_, position) => !bad.has(position)),
      refuse,
      read,
    );
  }
}
