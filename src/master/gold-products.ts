import { goldKeyOf } from '../keys/natural-key.ts';
import { empty, type Queryable, sql, type Sql } from '../platform/database/database.ts';
import { type Page, positionIn, toPage } from '../platform/http/page.ts';
import { notFound } from '../platform/problem.ts';
import { listSourceRows } from '../products/source-rows.ts';
import type { GoldListQuery, GoldProduct, GoldProductDetail, MasterSummary } from './gold-product.dto.ts';
import { masterRevision } from './gold-records.ts';
import { resolveId } from './resolve-id.ts';

const SOURCE_ROWS_SHOWN = 1000;

const GOLD_COLUMNS = sql`
  master_id as "masterId", key, state, made_up as "madeUp",
  (select master_id from product survivor where survivor.key = product.merged_into) as "mergedInto",
  kind, title, (select master_id from product series where series.key = product.series_key) as "seriesId",
  season, episode as "episodeNumber", episode_title as "episodeTitle", year, air_date as "airDate",
  record ->> 'originalTitle' as "originalTitle", coalesce(record -> 'aliases', '[]') as aliases,
  record ->> 'versionOf' as "versionOf", coalesce(record -> 'codes', '{}') as codes,
  coalesce(attributes, '{}') as attributes, edited, revision`;

/** As in the index of gold rows. */
const SORT_TITLE = sql`lower(left(title, 60))`;
const numberIn = (column: Sql) => sql`coalesce(substring(${column} from '[0-9]{1,9}')::int, -1)`;
/** A series comes before its episodes, and episode 2 before episode 10. */
const ORDER = sql`${SORT_TITLE}, series_key, (series_key <> key)::int, ${numberIn(sql`season`)}, ${numberIn(sql`episode`)}, key`;

/** The ids that lead to a gold row by way of merges. */
const mergedIdsOf = (database: Queryable, key: string) =>
  database.column<string>(sql`
    with recursive merged as (
      select key, master_id, state from product where merged_into = ${key}
      union
      select product.key, product.master_id, product.state from product join merged on product.merged_into = merged.key)
    select master_id from merged where state = 'merged' order by 1`);

const isPartOf = (key: string) => sql`series_key = ${key} and series_key <> key`;
const isVersionOf = (ids: string[]) => sql`record ->> 'versionOf' = any (${ids})`;

async function findSurvivor(database: Queryable, id: string) {
  const gold = await resolveId(database, id);
  if (!gold) throw notFound(`product "${id}" in the master`);
  return { ...gold, mergedIds: await mergedIdsOf(database, gold.key) };
}

/** The product that each id stands for, through any merges. An id that the master lacks is left out. */
export async function goldProductsOf(database: Queryable, ids: string[]): Promise<Map<string, GoldProduct>> {
  const rows = await database.rows<GoldProduct & { id: string }>(sql`
    select id, ${GOLD_COLUMNS} from unnest(${ids}::text[], ${ids.map(goldKeyOf)}::bigint[]) wanted (id, id_key),
      lateral (select surviving_key(id_key) offset 0) survivor (key)
    join product using (key) where status = 'gold'`);
  return new Map(rows.map(({ id, ...product }) => [id, product]));
}

/** An id that was merged gives its survivor. */
export async function describeGold(database: Queryable, id: string, showsRaw: boolean): Promise<GoldProductDetail> {
  const { key, masterId, mergedIds } = await findSurvivor(database, id);
  const countLive = (condition: Sql) => sql`(select count(*)::int from product where state = 'live' and ${condition})`;
  const gold = await database.one<Omit<GoldProductDetail, 'mergedIds'>>(sql`
    select ${GOLD_COLUMNS}, ${countLive(isPartOf(key))} as parts,
      ${countLive(isVersionOf([masterId, ...mergedIds]))} as versions
    from product where key = ${key}`);
  const sourceRows = showsRaw ? await listSourceRows(database, { masterId, limit: SOURCE_ROWS_SHOWN }) : undefined;
  return { ...gold, mergedIds, sourceRows: sourceRows?.items };
}

export async function listGold(database: Queryable, query: GoldListQuery): Promise<Page<GoldProduct>> {
  const { state, kind, seriesId, versionOf, edited, limit, cursor } = query;
  const [lastKey] = positionIn<[string]>(cursor);
  const ofLast = (columns: Sql) => sql`(select ${columns} from product where key = ${lastKey})`;
  const series = seriesId ? await findSurvivor(database, seriesId) : undefined;
  const work = versionOf ? await findSurvivor(database, versionOf) : undefined;
  // A filter that keeps few rows is applied before the sort, or the planner would walk every title to fill a page.
  const keepsFew = state !== 'live' || series || work || edited;
  const rows = await database.rows<GoldProduct>(sql`
    select ${GOLD_COLUMNS} from (
      select * from product where status = 'gold' and state = ${state}
        ${kind ? sql`and kind = lower(${kind})` : empty}
        ${series ? sql`and ${isPartOf(series.key)}` : empty}
        ${work ? sql`and ${isVersionOf([work.masterId, ...work.mergedIds])}` : empty}
        ${edited === undefined ? empty : edited ? sql`and edited <> '{}'` : sql`and edited = '{}'`}
      ${keepsFew ? sql`offset 0` : empty}) product
      ${lastKey ? sql`where ${SORT_TITLE} >= ${ofLast(SORT_TITLE)} and (${ORDER}) > ${ofLast(ORDER)}` : empty}
    order by ${ORDER} limit ${limit + 1}`);
  return toPage(rows, limit, ({ key }) => [key]);
}

export async function summariseMaster(database: Queryable): Promise<MasterSummary> {
  const count = (condition: Sql) => sql`(count(*) filter (where ${condition}))::int`;
  const counts = await database.one<Omit<MasterSummary, 'revision'>>(sql`
    select ${count(sql`state = 'live' and not made_up`)} as products,
      ${count(sql`state = 'live' and made_up`)} as "madeUpSeries",
      ${count(sql`state = 'merged'`)} as merged, ${count(sql`state = 'retired'`)} as retired
    from product`);
  return { revision: await masterRevision(database), ...counts };
}
