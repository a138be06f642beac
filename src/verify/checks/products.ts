import { fieldsOf, hashKey, masterNaturalKey, naturalKey } from '../../keys/natural-key.ts';
import { seriesOfClaims, type SeriesClaim, STORED_GOLD_ROWS } from '../../master/writing/series-directory.ts';
import { isPartOfSeries, type MasterRecord } from '../../matching/master-record.ts';
import { chunksOf } from '../../platform/database/cursor.ts';
import { raw, sql, type Sql, type Transaction } from '../../platform/database/database.ts';
import { COPIED_COLUMNS } from '../../products/copied-columns.ts';
import type { Check } from '../check.ts';

const SHOWN = 10;

/** A check whose query gives the `key` of each row at fault and its `fault`. */
const rowCheck = (promise: string, faults: Sql): Check => ({
  promise,
  findBreaches: (snapshot) =>
    snapshot.column(sql`select 'Product ' || key || ' ' || fault || '.' from (${faults}) faults limit ${SHOWN}`),
});

const copiedColumns = (table: string) => raw(COPIED_COLUMNS.map((column) => `${table}.${column}`).join(', '));

const goldKeys = rowCheck(
  'A gold key points to a gold row or to the row itself, with no chains and no cycles.',
  sql`
    select product.key, 'points to ' || product.gold_key || ', which is no gold row' as fault
    from product left join product gold on gold.key = product.gold_key and gold.status = 'gold'
    where product.gold_key <> product.key and gold.key is null
    union all
    select key, 'is a gold row that lacks its own gold key or LOC 100' from product
    where status = 'gold' and (gold_key <> key or loc <> 100)
    union all
    select product.key, 'has a series that is no gold row'
    from product left join product series on series.key = product.series_key and series.status = 'gold'
    where product.series_key <> product.key and series.key is null
    union all
    select key, 'has merges that lead to no gold row' from product
    where merged_into is not null and surviving_key(key) is null`,
);

/** Cleanup carries a change to the master over to the source rows, so they may lag while its note waits. */
const copies = rowCheck(
  'A source row shows the attributes of its gold row, which is live.',
  sql`
    select product.key, 'differs from its gold row ' || gold.master_id as fault
    from product join product gold on gold.key = product.gold_key
    where product.gold_key <> product.key
      and coalesce(gold.revision < (select min(revision) from cleanup_note where kind = 'master'), true)
      and (${copiedColumns('product')}, product.series_key, 'live')
        is distinct from (${copiedColumns('gold')}, gold.series_key, gold.state)`,
);

const SNAPSHOT = (column: string) => raw(`${column} - 'revision'`);

const history = rowCheck(
  'Every change to a dimension row is in its history.',
  sql`
    with change as (
      select product_key as key, id,
        (new_gold_key, new_loc, new_series_key, new_series_loc, ${SNAPSHOT('after')}) as became,
        lead(id) over own as next_id,
        lead((old_gold_key, old_loc, old_series_key, old_series_loc, ${SNAPSHOT('before')})) over own as next_was
      from product_history window own as (partition by product_key order by id))
    select key, 'changed unrecorded after change ' || id as fault
    from change where next_id is not null and next_was <> became
    union all
    select key, 'is not as its last change left it' from change join product using (key)
    where next_id is null and became <> (gold_key, loc, series_key, series_loc, ${SNAPSHOT('product_snapshot(product)')})
    union all
    select key, 'has changed, but has no history' from product
    where status not in ('inferred', 'gold', 'none') and not exists (select from product_history where product_key = key)
      or status = 'inferred' and (gold_key <> key or loc <> 0)`,
);

interface KeyedRow {
  key: string;
  storedKey: string;
  authority: string;
  masterId: string | null;
}

const keys: Check = {
  promise: 'Each key is the hash of its natural key, as the recipe says.',
  async findBreaches(snapshot) {
    const breaches: string[] = [];
    const query = sql`
      select key, natural_key as "storedKey", authority, case when status = 'gold' then master_id end as "masterId"
      from product where status <> 'none'`;
    for await (const rows of chunksOf<KeyedRow>(snapshot, query)) {
      for (const { key, storedKey, authority, masterId } of rows) {
        const expected = masterId === null ? naturalKey(authority, fieldsOf(storedKey)) : masterNaturalKey(masterId);
        const isRight = storedKey === expected && key === String(hashKey(expected));
        if (!isRight && breaches.length < SHOWN)
          breaches.push(`Product ${key} has a key that the recipe does not give.`);
      }
    }
    return breaches;
  },
};

async function findMisplacedGoldRows(snapshot: Transaction): Promise<string[]> {
  const misplaced: string[] = [];
  const claims = new Map<string, SeriesClaim & { id: string; seriesKey: string }>();
  const query = sql`select key, series_key as "seriesKey", record from product where state = 'live'`;
  for await (const rows of chunksOf<{ key: string; seriesKey: string; record: MasterRecord }>(snapshot, query)) {
    for (const { key, seriesKey, record } of rows) {
      const { id, seriesId, title } = record;
      if (isPartOfSeries(record)) claims.set(`${seriesKey} ${seriesId} ${title}`, { id, seriesId, title, seriesKey });
      else if (seriesKey !== key) misplaced.push(id);
    }
  }
  const parts = [...claims.values()];
  const series = await seriesOfClaims(snapshot, STORED_GOLD_ROWS, parts);
  const strays = parts.filter(({ seriesKey }, position) => seriesKey !== series[position]!.key);
  return [...misplaced, ...strays.map(({ id }) => id)];
}

const series: Check = {
  promise: 'Each gold row counts for the series that its id or title names, and a made-up series has episodes.',
  async findBreaches(snapshot) {
    const idle = await snapshot.column<string>(sql`
      select master_id from product series
      where (made_up and state <> 'merged' or state = 'withdrawn') and (state = 'live') <> (key in (
        select series_key from product where series_key <> key and state = 'live' intersect
        select key from product where made_up or state = 'withdrawn'))`);
    return [
      ...(await findMisplacedGoldRows(snapshot)).map((id) => `The gold row ${id} counts for the wrong series.`),
      ...idle.map((id) => `The series ${id} is live without episodes, or has them and is not live.`),
    ].slice(0, SHOWN);
  },
};

export const PRODUCT_CHECKS = [keys, goldKeys, series, copies, history];
