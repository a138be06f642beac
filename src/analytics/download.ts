import { createWriteStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { keyAsText, toCsv } from '../platform/csv.ts';
import { raw, sql, type Transaction } from '../platform/database/database.ts';
import { toParquet } from '../platform/parquet.ts';
import { Problem } from '../platform/problem.ts';
import type { ItemField } from './dimension.ts';
import { itemQuery, selectFields } from './items.ts';
import type { DownloadQuery } from './question.dto.ts';
import { readQuestion } from './question.ts';
import { summarise } from './summary.ts';

const FETCH = raw('fetch 2000 from items');

async function* fetchRows(snapshot: Transaction): AsyncGenerator<unknown[]> {
  for (;;) {
    const rows = await snapshot.rows<object>(FETCH);
    if (rows.length === 0) return;
    yield* rows.map((row) => Object.values(row));
  }
}

async function* withKeysAsText(fields: ItemField[], rows: AsyncIterable<unknown[]>): AsyncGenerator<unknown[]> {
  for await (const row of rows) {
    yield row.map((value, index) => (value && fields[index]!.type === 'key' ? keyAsText(value as string) : value));
  }
}

function encode(format: DownloadQuery['format'], fields: ItemField[], rows: AsyncIterable<unknown[]>): Readable {
  const columns = fields.map(({ name, type }) => ({ name, type: type === 'key' ? 'bigint' : type }) as const);
  if (format === 'parquet') return toParquet(columns, rows);
  return toCsv(
    columns.map(({ name }) => name),
    withKeysAsText(fields, rows),
  );
}

/** Writes all of a question's items to a file, a few at a time. A slow client then holds no snapshot open. */
export async function writeItems(snapshot: Transaction, query: DownloadQuery, path: string): Promise<void> {
  const question = await readQuestion(snapshot, query);
  if (question.measures.length === 0) throw new Problem('invalid', 'invalid', 'No feed is registered yet.');
  // For its refusal of an audience that would count twice.
  await summarise(snapshot, question);
  const { fields, groups, joins, order } = itemQuery(question, query.sort);
  await snapshot.run(sql`set local cursor_tuple_fraction = 1`);
  await snapshot.run(sql`
    declare items no scroll cursor for
    select ${selectFields(fields)} from ${groups} ${joins} order by ${order} limit ${query.limit}`);
  await pipeline(encode(query.format, fields, fetchRows(snapshot)), createWriteStream(path, { mode: 0o600 }));
}
