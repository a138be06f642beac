import type { MasterRecord } from '../matching/master-record.ts';
import { chunksOf } from '../platform/database/cursor.ts';
import { type Database, type Queryable, sql, type Transaction } from '../platform/database/database.ts';
import { absorb, asVersion, readDuplicates } from './duplicates.ts';

/** What follows the master: a `Matcher`. */
export interface MasterIndex {
  upsert(record: MasterRecord): void;
  remove(id: string): void;
}

export interface ChangedRecord {
  /** With the series that the row counts for, and the names of any series that was merged into it. */
  record: MasterRecord;
  /** False for a row that is merged, retired or withdrawn, and for a made-up series, which its episodes stand for. */
  isMatchable: boolean;
}

/** The newest revision of the master; 0 before the first. */
export async function masterRevision(database: Queryable): Promise<number> {
  return (await database.one<{ id: number }>(sql`select coalesce(max(id), 0) as id from master_revision`)).id;
}

/** Brings an index that shows revision `since` (0 for an empty one) up to date, and gives the revision it now shows. */
export async function followMaster(database: Database, index: MasterIndex, since: number): Promise<number> {
  if ((await masterRevision(database)) === since) return since;
  return database.transaction(async (tx) => {
    for await (const changes of recordsChangedSince(tx, since)) {
      for (const { record, isMatchable } of changes) {
        if (isMatchable) index.upsert(record);
        else index.remove(record.id);
      }
    }
    // Duplicates are few, and how they are matched depends on other rows, so all are read again.
    for (const duplicate of await readDuplicates(tx)) {
      const version = asVersion(duplicate);
      if (version) index.upsert(version);
      else index.remove(duplicate.record.id);
    }
    return masterRevision(tx);
  }, 'repeatable read read only');
}

/** The gold rows that were added or changed after revision `since`, as they are now. */
export async function* recordsChangedSince(tx: Transaction, since: number): AsyncGenerator<ChangedRecord[]> {
  const duplicatesOf = Map.groupBy(await readDuplicates(tx), ({ survivor }) => survivor.id);
  const chunks = chunksOf<ChangedRecord & { seriesId: string | null }>(
    tx,
    sql`
      select gold.record, gold.state = 'live' and not gold.made_up as "isMatchable",
        series.master_id as "seriesId"
      from product gold left join product series on series.key = gold.series_key and gold.series_key <> gold.key
      where gold.revision > ${since}`,
  );
  for await (const rows of chunks) {
    for (const { record, seriesId } of rows) {
      if (seriesId !== null) record.seriesId = seriesId;
      for (const duplicate of duplicatesOf.get(record.id) ?? []) absorb(record, duplicate);
    }
    yield rows;
  }
}

/** What the rows that changed after revision `since` held before each change: a name may have been taken away. */
export async function* recordsReplacedSince(tx: Transaction, since: number): AsyncGenerator<MasterRecord[]> {
  const chunks = chunksOf<{ record: MasterRecord }>(
    tx,
    sql`
      select before -> 'record' as record from product join product_history on product_key = key
      where revision > ${since} and (after ->> 'revision')::int > ${since}`,
  );
  for await (const rows of chunks) yield rows.map(({ record }) => record);
}
