import { join, type Queryable, sql, type Sql } from '../platform/database/database.ts';
import type { AskedFeed, Question } from './question.ts';

/** The batches from one number to another, both included. */
export type BatchRun = [first: number, last: number];

/** Each run costs a pass over a table's block range index. */
const MOST_RUNS = 32;

/** A condition on `batch_id` that an index can use. A list of the batches would be searched once for every row. */
export function isInBatchRuns({ batchRuns }: AskedFeed): Sql {
  if (!batchRuns) return sql`true`;
  const tests = batchRuns.map(([first, last]) => sql`batch_id between ${first} and ${last}`);
  return sql`(${join([sql`false`, ...tests], ' or ')})`;
}

/** The published slices of a feed that have any of the question's days. */
export const slicesAsked = (feed: AskedFeed, { from, to }: Question): Sql => sql`
  from published_slice
  where feed_id = ${feed.id} and last_day >= ${from ?? '-infinity'} and first_day < ${to ?? 'infinity'}
    and ${isInBatchRuns(feed)}`;

/**
 * The rows of some products in the core or quarter-hour rung, whose index starts with the slice: one look into it for
 * each of the slices. `slices` is a query from its FROM on, and `keys` a whole one.
 */
export const rowsOfProducts = (rung: Sql, slices: Sql, keys: Sql): Sql => sql`(
  select found.* from (select batch_id, slice_no ${slices}) asked, lateral (
    select * from ${rung}
    where batch_id = asked.batch_id and slice_no = asked.slice_no and product_key = any(array(${keys})) offset 0) found)`;

/** A few runs that hold the batches of those slices, and leave out the widest gaps between them. */
export async function batchRunsOf(db: Queryable, feed: AskedFeed, question: Question): Promise<BatchRun[]> {
  const starts = await db.rows<{ first: number; lastBefore: number | null; last: number }>(sql`
    select * from (
      select batch_id as first, lag(batch_id) over (order by batch_id) as "lastBefore", max(batch_id) over () as last
      ${slicesAsked(feed, question)}
    ) steps
    where "lastBefore" is null or first - "lastBefore" > 1
    order by first - "lastBefore" desc nulls first limit ${MOST_RUNS}`);
  starts.sort((one, other) => one.first - other.first);
  return starts.map(({ first, last }, index) => [first, starts[index + 1]?.lastBefore ?? last]);
}
