import { isPartOfSeries, isSeries, type MasterRecord } from '../matching/master-record.ts';
import { type Queryable, sql } from '../platform/database/database.ts';

// How the matcher sees a gold row that was merged into another: its names and codes must lead to the survivor.

export interface Duplicate {
  record: MasterRecord;
  seriesId: string;
  survivor: { id: string; isLive: boolean };
}

export const readDuplicates = (database: Queryable): Promise<Duplicate[]> =>
  database.rows(sql`
    select record, (select master_id from product where key = (select surviving_key(duplicate.series_key))) as "seriesId",
      (select jsonb_build_object('id', master_id, 'isLive', state = 'live') from product
        where key = (select surviving_key(duplicate.key))) as survivor
    from product duplicate where merged_into is not null and state = 'merged' order by master_id`);

/** The matcher counts a version as its work. A series brings only its codes, or it would be its survivor's rival. */
export function asVersion({ record, seriesId, survivor }: Duplicate): MasterRecord | undefined {
  if (!survivor.isLive) return undefined;
  if (isSeries(record))
    return record.codes && { id: record.id, title: '', codes: record.codes, versionOf: survivor.id };
  return { ...record, ...(isPartOfSeries(record) && { seriesId }), versionOf: survivor.id };
}

export function absorb(survivor: MasterRecord, { record }: Duplicate): void {
  if (survivor.versionOf === record.id) delete survivor.versionOf;
  if (!isSeries(record)) return;
  const names = [survivor.aliases, record.title, record.originalTitle, record.aliases].flat();
  const aliases = new Set(names.filter((name) => name !== undefined).filter((name) => name !== survivor.title));
  if (aliases.size > 0) survivor.aliases = [...aliases];
}
