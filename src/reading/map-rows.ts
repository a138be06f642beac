import type { Cell } from './cell.ts';
import { unreadable } from './problems.ts';
import { type BadRow, describeBadRow, placeIn, type RowChunk, type Table } from './table.ts';
import { BadValue, type Doubt } from './values/bad-value.ts';

/** Gives undefined to filter the row out, and throws a `BadValue` if it is a bad row. */
export type RowMapper<Row> = (cells: Cell[], line: number) => Row | undefined;

export interface MappedChunk<Row> {
  table: Table;
  rows: Row[];
  filtered: number;
  bad: BadRow[];
  /** The share of the file that has been read, from 0 to 1. */
  progress: number;
}

interface Attempt<Row> {
  mapped: MappedChunk<Row>;
  /** The first row that can be read in two ways. */
  unsettled?: { bad: BadRow; doubt: Doubt };
}

function attempt<Row>({ table, rows, lines, bad, progress }: RowChunk, mapRow: RowMapper<Row>): Attempt<Row> {
  const mapped: MappedChunk<Row> = { table, rows: [], filtered: 0, bad: [...bad], progress };
  let unsettled: Attempt<Row>['unsettled'];
  for (let index = 0; index < rows.length; index++) {
    const line = lines[index]!;
    try {
      const row = mapRow(rows[index]!, line);
      if (row === undefined) mapped.filtered++;
      else mapped.rows.push(row);
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      const badRow = { ...placeIn(table, line), value: '', ...error.found, expected: error.expected };
      mapped.bad.push(badRow);
      if (error.doubt) unsettled ??= { bad: badRow, doubt: error.doubt };
    }
  }
  mapped.bad.sort((one, other) => one.line - other.line);
  return { mapped, unsettled };
}

/**
 * Maps the rows of a file. At a value that can be read in two ways, it opens the file a second time and looks for
 * one in the same column that settles the matter. If there is none, the whole file is refused.
 */
export async function* mapRows<Row>(
  open: () => AsyncIterable<RowChunk>,
  mapperFor: (table: Table) => RowMapper<Row>,
): AsyncGenerator<MappedChunk<Row>> {
  // Both openings share one mapper for each table, since it is the mapper that learns a column's notation.
  const mappers = new Map<string | undefined, RowMapper<Row>>();
  const map = (chunk: RowChunk) =>
    attempt(
      chunk,
      mappers.getOrInsertComputed(chunk.table.sheet, () => mapperFor(chunk.table)),
    );
  const lookAhead = async (doubt: Doubt) => {
    for await (const chunk of open()) {
      map(chunk);
      if (doubt.isNarrowed()) return true;
    }
    return false;
  };
  for await (const chunk of open()) {
    let { mapped, unsettled } = map(chunk);
    while (unsettled) {
      const { bad, doubt } = unsettled;
      const canRetry = doubt.canSettle && (doubt.isNarrowed() || (await lookAhead(doubt)));
      if (!canRetry) throw unreadable('ambiguous', describeBadRow(bad), { line: bad.line, column: bad.column });
      ({ mapped, unsettled } = map(chunk));
    }
    yield mapped;
  }
}
