import { createWriteStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import pg from 'pg';
import { keyAsText, toCsv } from '../platform/csv.ts';
import { type ParquetColumn, toParquet } from '../platform/parquet.ts';
import { defineTask } from '../platform/threads/task.ts';
import { ReportQuery } from './report-query.ts';
import type { Format, ReportDefinition } from './reports.dto.ts';
import type { Bounds } from './window.ts';

const { BOOL, INT2, INT4, INT8, FLOAT4, FLOAT8, NUMERIC, DATE, TIMESTAMP, TIMESTAMPTZ } = pg.types.builtins;

/** Any other type is written as text. */
const COLUMN_TYPES = new Map<number, ParquetColumn['type']>([
  [BOOL, 'boolean'],
  [INT2, 'integer'],
  [INT4, 'integer'],
  [INT8, 'bigint'],
  [FLOAT4, 'double'],
  [FLOAT8, 'double'],
  [NUMERIC, 'decimal'],
  [DATE, 'date'],
  [TIMESTAMP, 'timestamp'],
  [TIMESTAMPTZ, 'timestamp'],
]);

/** The scale of a `numeric(12, 2)` is in the low bits of its modifier, after an offset of 4. */
function columnOf({ name, dataTypeID, dataTypeModifier }: pg.FieldDef): ParquetColumn {
  const scale = (dataTypeModifier - 4) & 0x7ff;
  const hasScale = dataTypeID === NUMERIC && dataTypeModifier > 0 && scale <= 38;
  return { name, type: COLUMN_TYPES.get(dataTypeID) ?? 'text', scale: hasScale ? scale : undefined };
}

function valueReader({ name, type }: ParquetColumn, format: Format): (text: string) => unknown {
  if (type === 'boolean') return (text) => text === 't';
  // The session is on UTC, and a time with no zone is taken to be so too.
  if (type === 'timestamp') return (text) => text.replace(/^(\S+) ([\d:.]+)(\+00)?$/, '$1T$2Z');
  if (format === 'csv' && type === 'bigint' && /key$/i.test(name)) return keyAsText;
  // A spreadsheet reads -1e-07 as a number, but as text it would pass for a formula.
  if (format === 'csv' && type === 'double') return Number;
  return (text) => text;
}

function fileOf(query: ReportQuery, format: Format): Readable {
  const columns = query.fields.map(columnOf);
  const readers = columns.map((column) => valueReader(column, format));
  async function* rows() {
    for await (const row of query.rows())
      yield row.map((text, position) => (text === null ? null : readers[position]!(text)));
  }
  const names = columns.map(({ name }) => name);
  return format === 'csv' ? toCsv(names, rows()) : toParquet(columns, rows());
}

interface Input {
  definition: ReportDefinition;
  bounds: Bounds | undefined;
  path: string;
}

export default defineTask(import.meta.url, async ({ definition, bounds, path }: Input, { database }) => {
  await using query = await ReportQuery.open(database, definition, bounds);
  const file = createWriteStream(path, { mode: 0o600 });
  await pipeline(fileOf(query, definition.format), file);
  return { rows: query.rowCount, size: file.bytesWritten };
});
