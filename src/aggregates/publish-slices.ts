import { coverDays } from '../calendar/date-dimension.ts';
import type { Feed } from '../feeds/layout.ts';
import { rungTable } from '../feeds/rung-columns.ts';
import { join, raw, sql, type Sql, type Transaction } from '../platform/database/database.ts';
import { mergeIntoRungs, rollUp, signedColumns, upsertInto } from './merge.ts';
import { type GoldRung, goldRungs, PRODUCT_DAY, stateColumns } from './rungs.ts';

/** A set of slices, as the SQL of `SLICE_SET` gives it. */
export interface SliceSet {
  count: number;
  batches: number[];
  /** An array literal of the batch and the slice number in one value. */
  ids: string;
  firstDay: string;
  lastDay: string;
}

const SLICE_ID = raw('(batch_id::bigint << 32 | slice_no)');
const SLICE_SET = sql`
  count(*)::int as count, coalesce(array_agg(distinct batch_id), '{}') as batches,
  coalesce(array_agg(${SLICE_ID}), '{}')::text as ids, min(first_day) as "firstDay", max(last_day) as "lastDay"`;

/** Constants rather than a join: statistics know nothing of a batch that has just arrived, and would mislead. */
const coreOf = (feed: Feed, { batches, ids }: SliceSet): Sql => sql`(
  select * from ${rungTable('core', feed)}
  where batch_id = any(${batches}::int[]) and ${SLICE_ID} = any(${ids}::bigint[])) core`;

/** Shows and hides the slices of these batches as `visible_slice` has them. Gives how many changed. */
export async function publishSlices(tx: Transaction, feed: Feed, batches: number[]): Promise<number> {
  const isOfBatches = sql`batch_id = any(${batches}::int[])`;
  const hidden = await tx.one<SliceSet>(sql`
    with hidden as (
      delete from published_slice published
      where ${isOfBatches} and not exists (
        select from visible_slice where batch_id = published.batch_id and slice_no = published.slice_no offset 0)
      returning *)
    select ${SLICE_SET} from hidden`);
  const shown = await tx.one<SliceSet>(sql`
    with shown as (
      insert into published_slice (batch_id, slice_no, feed_id, first_day, last_day)
      select batch_id, slice_no, feed_id, first_day, last_day from slice
      where ${isOfBatches} and exists (
        select from visible_slice where batch_id = slice.batch_id and slice_no = slice.slice_no offset 0)
      on conflict do nothing
      returning *)
    select ${SLICE_SET} from shown`);
  if (shown.count + hidden.count === 0) return 0;

  if (shown.count > 0) {
    await coverDays(tx, shown.firstDay, shown.lastDay);
    await publishProducts(tx, coreOf(feed, shown));
  }
  const change = sql`
    select * from (
      select product_key, ${signedColumns(feed, PRODUCT_DAY, 1)} from ${coreOf(feed, shown)}
      union all
      select product_key, ${signedColumns(feed, PRODUCT_DAY, -1)} from ${coreOf(feed, hidden)}
    ) signed join published_product using (product_key)`;
  const vacant = hidden.count === 0 ? await vacantRungs(tx, feed, shown) : [];
  await mergeIntoRungs(tx, feed, goldRungs(feed), change, vacant);
  if (hidden.count > 0) await findExtremesAgain(tx, feed, hidden);
  return shown.count + hidden.count;
}

/** The rungs that have nothing yet for the days of these slices. */
async function vacantRungs(tx: Transaction, feed: Feed, { firstDay, lastDay }: SliceSet): Promise<GoldRung[]> {
  const rungs = goldRungs(feed);
  // With `min` the planner takes the index. With `exists` it may hope for an early row, and scan the table.
  const tests = rungs.map(
    ({ name, byMonth }) => sql`(
      select min(day) is null from ${rungTable(name, feed)}
      where day between ${byMonth ? `${firstDay.slice(0, 8)}01` : firstDay} and ${lastDay})`,
  );
  const { isVacant } = await tx.one<{ isVacant: boolean[] }>(sql`select array[${join(tests)}] as "isVacant"`);
  return rungs.filter((_, index) => isVacant[index]);
}

async function publishProducts(tx: Transaction, core: Sql): Promise<void> {
  await tx.run(sql`
    insert into published_product (product_key, gold_key, series_key, loc, series_loc)
    select product_key, gold_key, series_key, loc, series_loc
    from (select distinct product_key from ${core}) named,
      lateral (select * from product where key = named.product_key offset 0) product
    order by product_key
    on conflict do nothing`);
}

/** A hidden slice may have held the largest, smallest or last value of its days. */
async function findExtremesAgain(tx: Transaction, feed: Feed, { firstDay, lastDay }: SliceSet): Promise<void> {
  const extremes = stateColumns(feed, PRODUCT_DAY).filter(({ combiner }) => combiner !== 'sum');
  if (extremes.length === 0) return;
  const remaining = await tx.one<SliceSet>(sql`
    select ${SLICE_SET} from published_slice
    where feed_id = ${feed.id} and last_day >= ${firstDay} and first_day <= ${lastDay}`);
  const source = sql`${coreOf(feed, remaining)} where day between ${firstDay} and ${lastDay}`;
  const values = (row: string) => raw(extremes.map(({ name }) => row + name).join(', '));
  // Every row is there already. An upsert finds each by its key, where a join would be at the mercy of the statistics.
  await tx.run(sql`
    ${upsertInto(feed, PRODUCT_DAY, rollUp(feed, PRODUCT_DAY, source))} (${values('')}) = row(${values('excluded.')})
    where row(${values('kept.')}) is distinct from row(${values('excluded.')})`);
}

/** Builds a feed's gold rungs from its core rung. Gives the number of slices in them. */
export async function publishFeedAfresh(tx: Transaction, feed: Feed): Promise<number> {
  // Not TRUNCATE, which would block readers and empty the rungs under those who began earlier.
  for (const { name } of goldRungs(feed)) await tx.run(sql`delete from ${rungTable(name, feed)}`);
  await tx.run(sql`delete from published_slice where feed_id = ${feed.id}`);
  return publishSlices(tx, feed, await tx.column(sql`select distinct batch_id from slice where feed_id = ${feed.id}`));
}
