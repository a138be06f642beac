import { pipeline } from 'node:stream/promises';
import { from as copyFrom } from 'pg-copy-streams';
import { goldKeyOf } from '../../keys/natural-key.ts';
import { isPartOfSeries, type MasterRecord } from '../../matching/master-record.ts';
import { sql, type Transaction } from '../../platform/database/database.ts';
import type { MasterChunk } from '../master-file.ts';

export interface StagedFile {
  rows: number;
  /** The columns that the file has. It says nothing about the others. */
  columns: string[];
}

/** JSON holds no raw tab or line break, so the backslash is all that COPY needs escaped. */
const copyLine = (record: MasterRecord, position: number) =>
  `${position}\t${goldKeyOf(record.id)}\t${isPartOfSeries(record)}\t${JSON.stringify(record).replaceAll('\\', '\\\\')}\n`;

/** Copies a master file into `master_stage`, which lasts until the transaction ends. */
export async function stageFile(
  tx: Transaction,
  chunks: AsyncIterable<MasterChunk>,
  onProgress: (share: number) => Promise<void>,
): Promise<StagedFile> {
  const file: StagedFile = { rows: 0, columns: [] };
  async function* lines() {
    for await (const { records, columns, progress } of chunks) {
      file.columns = columns;
      yield records.map((record) => copyLine(record, ++file.rows)).join('');
      await onProgress(progress);
    }
  }
  await tx.run(sql`
    create temp table master_stage (position int, key bigint, is_part boolean, record jsonb) on commit drop`);
  await pipeline(lines, tx.client.query(copyFrom('copy master_stage from stdin')));
  await tx.run(sql`analyze master_stage (key)`);
  return file;
}
