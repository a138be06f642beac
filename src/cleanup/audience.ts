import type { Feed } from '../feeds/layout.ts';
import { rungTable } from '../feeds/rung-columns.ts';
import { raw, sql, type Transaction } from '../platform/database/database.ts';
import { keepingCensus } from './census.ts';
import { requeue } from './requeue.ts';
import { lockSourceRows } from './settle.ts';

/** A measure's scale follows its total in steps of this factor, since each step rewrites its part of the queue. */
const SCALE_DRIFT = 1.25;

/** Brings each product's audience up to date with the visible slices of these batches, and reorders the queue. */
export async function countAudience(tx: Transaction, batchIds: number[]): Promise<void> {
  const feeds = await tx.rows<Feed & { batches: number[]; counted: { measure: string | null } | null }>(sql`
    select id, layout, batches, (select to_json(unit) from (select measure from feed_audience where feed_id = id) unit) as counted
    from (select feed_id as id, array_agg(id) as batches from batch where id = any(${batchIds}) group by feed_id) noted
    join feed using (id) order by id`);
  let keys: string[] = [];
  for (const feed of feeds) {
    const measure = feed.layout.measures.find(({ aggregate }) => aggregate === 'sum');
    const unit = measure?.name ?? null;
    const batches = feed.counted?.measure === unit ? feed.batches : await startAfresh(tx, feed, unit);
    const change = await countSlices(tx, feed, measure?.column ?? 'facts', batches);
    if (change) keys = keys.concat(await addToProducts(tx, feed, change));
  }
  keys = keys.concat(await rescale(tx));
  if (keys.length === 0) return;
  await lockSourceRows(tx);
  await requeue(tx, keys);
}

/** Forgets what was counted of a feed in another unit. Gives all its batches. */
async function startAfresh(tx: Transaction, feed: Feed, measure: string | null): Promise<number[]> {
  await tx.run(sql`
    insert into feed_audience (feed_id, measure) values (${feed.id}, ${measure})
    on conflict (feed_id) do update set measure = excluded.measure, total = 0`);
  await tx.run(sql`delete from audience_slice where feed_id = ${feed.id}`);
  await lockSourceRows(tx);
  await keepingCensus(tx, sql`array(select product_key from product_audience where feed_id = ${feed.id})`, () =>
    tx.run(sql`update product_audience set amount = 0, facts = 0 where feed_id = ${feed.id}`),
  );
  return tx.column(sql`select id from batch where feed_id = ${feed.id}`);
}

/** By how much the audience of some products changes, as array literals. */
type Change = Record<'keys' | 'amounts' | 'facts', string>;

/**
 * Counts in the slices that were shown, and counts out those that were hidden. `offset 0` holds the planner to index
 * lookups, here and below, so that the feed's other batches cost nothing.
 */
function countSlices(tx: Transaction, feed: Feed, column: string, batchIds: number[]): Promise<Change | undefined> {
  return tx.first(sql`
    with changed as (
      select noted as batch_id, slice_no, sign from unnest(${batchIds}::int[]) noted, lateral (
        select slice_no, sum(sign) as sign from (
          select slice_no, 1 as sign from visible_slice where batch_id = noted
          union all
          select slice_no, -1 from audience_slice where feed_id = ${feed.id} and batch_id = noted
        ) both_sides group by slice_no having sum(sign) <> 0
      ) slices
    ),
    shown as (insert into audience_slice select ${feed.id}, batch_id, slice_no from changed where sign = 1),
    hidden as (
      delete from audience_slice where ctid = any(array(
        select (
          select ctid from audience_slice
          where feed_id = ${feed.id} and batch_id = changed.batch_id and slice_no = changed.slice_no)
        from changed where sign = -1))
    ),
    change as (
      select product_key, coalesce(sum(sign * amount), 0) as amount, sum(sign * facts) as facts
      from (select batch_id, sign, array_agg(slice_no) as slice_nos from changed group by batch_id, sign) slices, lateral (
        select product_key, sum(${raw(column)}) as amount, sum(facts) as facts from ${rungTable('core', feed)}
        where batch_id = slices.batch_id and slice_no = any(slice_nos) and product_key <> 0 group by product_key
      ) core
      group by product_key
    ),
    total as (
      update feed_audience set total = total + (select coalesce(sum(amount), 0) from change) where feed_id = ${feed.id}
    )
    select array_agg(product_key)::text as keys, array_agg(amount)::text as amounts, array_agg(facts)::text as facts
    from change having count(*) > 0`);
}

/** Gives the rows whose place in the queue may move. */
async function addToProducts(tx: Transaction, feed: Feed, change: Change): Promise<string[]> {
  const keys = sql`${change.keys}::bigint[]`;
  await lockSourceRows(tx);
  return keepingCensus(tx, keys, () =>
    tx.column(sql`
      with change as (
        insert into product_audience as counted (feed_id, product_key, amount, facts)
        select ${feed.id}::int, * from unnest(${keys}, ${change.amounts}::numeric[], ${change.facts}::bigint[])
        on conflict (product_key, feed_id) do update
        set amount = counted.amount + excluded.amount, facts = counted.facts + excluded.facts
        returning product_key
      )
      select product_key from change, lateral (select status from product where key = product_key offset 0) product
      where status not in ('inferred', 'matched')
        or product_key in (select product_key from spot_check)
        or exists (select from latest_decision where product_key = change.product_key)`),
  );
}

/** Gives all feeds of one measure one scale, near their total. Gives the waiting rows whose stake that changes. */
function rescale(tx: Transaction): Promise<string[]> {
  return tx.column(sql`
    with wanted as (
      select feed_id, scale, coalesce(nullif(sum(abs(total)) over measure, 0), 1)::float8 as total,
        min(scale) over measure <> max(scale) over measure as differs
      from feed_audience window measure as (partition by measure)
    ),
    rescaled as (
      update feed_audience set scale = wanted.total from wanted
      where feed_audience.feed_id = wanted.feed_id
        and (differs or greatest(wanted.total / wanted.scale, wanted.scale / wanted.total) > ${SCALE_DRIFT})
      returning feed_audience.feed_id
    )
    select product_key from review_queue
    where exists (select from rescaled) and feed_ids && array(select feed_id from rescaled)`);
}
