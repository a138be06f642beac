import { goldKeyOf, masterNaturalKey } from '../../keys/natural-key.ts';
import { type Queryable, sql } from '../../platform/database/database.ts';
import { notFound } from '../../platform/problem.ts';
import { type Draft, DRAFT_COLUMNS } from '../writing/drafts.ts';

export interface StoredDraft extends Draft {
  key: string;
  seriesKey: string;
  revision: number;
}

const STORED = sql`select key, series_key as "seriesKey", revision, ${DRAFT_COLUMNS} from product`;

/** The gold row of exactly this id, whatever its state. */
export async function readDraft(database: Queryable, id: string): Promise<StoredDraft> {
  const draft = await database.first<StoredDraft>(sql`
    ${STORED} where key = ${goldKeyOf(id)} and natural_key = ${masterNaturalKey(id)}`);
  if (!draft) throw notFound(`product "${id}" in the master`);
  return draft;
}

export const readLiveParts = (database: Queryable, seriesKey: string): Promise<StoredDraft[]> =>
  database.rows(sql`${STORED} where series_key = ${seriesKey} and series_key <> key and state = 'live'`);

/** The episodes and seasons that were retired together with their series, and not before it. */
export function readPartsRetiredWith(database: Queryable, seriesKey: string): Promise<StoredDraft[]> {
  const retiredIn = (key: unknown) => sql`(
    select max((after ->> 'revision')::int) from product_history
    where product_key = ${key} and before ->> 'state' = 'live' and after ->> 'state' = 'retired')`;
  return database.rows(sql`
    ${STORED} where series_key = ${seriesKey} and series_key <> key and state = 'retired'
      and ${retiredIn(sql`product.key`)} = ${retiredIn(seriesKey)}`);
}
