import type { Feed } from '../feeds/layout.ts';
import { rungTable } from '../feeds/rung-columns.ts';
import { raw, sql, type Transaction } from '../platform/database/database.ts';
import { requeue } from './requeue.ts';
import { lockSourceRows } from './settle.ts';

/** A measure's scale follows its total in steps of this factor, since each step rewrites its part of the queue. */
const SCALE_DRIFT = 1.25;

/** Brings each product's audience up to date with the visible slices of these batches' feeds, and reorders the queue. */
export async function countAudience(tx: Transaction, batchIds: number[]): Promise<void> {
  const feeds = await tx.rows<Feed>(sql`
    select id, layout from feed where id in (select feed_id from batch where id = any(${batchIds})) order by id`);
  let keys: string[] = [];
  for (const feed of feeds) keys = keys.concat(await countFeed(tx, feed));
  keys = keys.concat(await rescale(tx));
  await lockSourceRows(tx);
  await requeue(tx, keys);
}

/** Adds the slices that were shown and takes off those that were hidden. Gives the rows whose place in the queue may move. */
async function countFeed(tx: Transaction, feed: Feed): Promise<string[]> {
  const measure = feed.layout.measures.find(({ aggregate }) => aggregate === 'sum');
  const isNewUnit = await tx.run(sql`
    insert into feed_audience (feed_id, measure) values (${feed.id}, ${measure?.name ?? null})
    on conflict (feed_id) do update set measure = excluded.measure, total = 0
    where feed_audience.measure is distinct from excluded.measure`);
  if (isNewUnit) {
    await tx.run(sql`delete from audience_slice where feed_id = ${feed.id}`);
    await tx.run(sql`update product_audience set amount = 0, facts = 0 where feed_id = ${feed.id}`);
  }

  const changes = await tx.rows<{ batchId: number; sign: number; sliceNos: number[] }>(sql`
    with changed as (
      select batch_id, slice_no, case when counted.batch_id is null then 1 else -1 end as sign
      from (select batch_id, slice_no from visible_slice join batch on batch.id = batch_id where feed_id = ${feed.id}) visible
      full join (select batch_id, slice_no from audience_slice where feed_id = ${feed.id}) counted using (batch_id, slice_no)
      where visible.batch_id is null or counted.batch_id is null
    ),
    shown as (insert into audience_slice select ${feed.id}, batch_id, slice_no from changed where sign = 1),
    hidden as (
      delete from audience_slice
      where feed_id = ${feed.id} and (batch_id, slice_no) in (select batch_id, slice_no from changed where sign = -1)
    )
    select batch_id as "batchId", sign, array_agg(slice_no) as "sliceNos" from changed group by batch_id, sign`);

  let keys: string[] = [];
  for (const { batchId, sign, sliceNos } of changes) {
    const moved = await tx.column<string>(sql`
      with change as (
        select product_key, ${sign}::int * coalesce(sum(${raw(measure?.column ?? 'facts')}), 0) as amount,
          ${sign}::int * sum(facts) as facts
        from ${rungTable('core', feed)}
        where batch_id = ${batchId} and slice_no = any(${sliceNos}) and product_key <> 0
        group by product_key
      ),
      products as (
        insert into product_audience as counted select product_key, ${feed.id}, amount, facts from change
        on conflict (product_key, feed_id) do update
        set amount = counted.amount + excluded.amount, facts = counted.facts + excluded.facts
      ),
      total as (
        update feed_audience set total = total + (select coalesce(sum(amount), 0) from change) where feed_id = ${feed.id}
      )
      select key from change join product on key = product_key
      where status not in ('inferred', 'matched')
        or key in (select product_key from spot_check)
        or exists (select from latest_decision where product_key = key)`);
    keys = keys.concat(moved);
  }
  return keys;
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
