import type { Readable } from 'node:stream';
import { toCsv } from '../platform/csv.ts';
import { type Database, sql } from '../platform/database/database.ts';
import { type BadRow, describeBadRow } from '../reading/table.ts';

const PAGE_ROWS = 5000;

async function* badRowsOf(database: Database, batchId: number): AsyncGenerator<unknown[]> {
  for (let after = -1; ;) {
    const page = await database.column<BadRow>(sql`
      select json_strip_nulls(json_build_object(
        'line', line, 'sheet', sheet, 'column', column_name, 'value', value, 'expected', expected))
      from bad_row where batch_id = ${batchId} and line > ${after} order by line fetch first ${PAGE_ROWS} rows with ties`);
    for (const bad of page) yield [bad.line, bad.column, bad.value, describeBadRow(bad)];
    if (page.length < PAGE_ROWS) return;
    after = page.at(-1)!.line;
  }
}

/** The rows that a batch was loaded without. */
export const badRowsCsv = (database: Database, batchId: number): Readable =>
  toCsv(['line', 'column', 'value', 'reason'], badRowsOf(database, batchId));
