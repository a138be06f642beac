import { rungTable } from '../feeds/rung-columns.ts';
import { sql, type Transaction } from '../platform/database/database.ts';
import type { BatchFlag } from './batch.dto.ts';
import { COMPARED_BATCHES, FEWEST_COMPARED } from './flags.ts';

/** How far below the lowest of the compared rates is far outside them. */
const FAR_BELOW = 0.25;
/** The rate of fewer rows says little. */
const FEWEST_ROWS = 10;

const percent = (rate: number) => `${Math.round(rate * 100)}%`;

/** Records the share of its rows that each of these batches had matched after its first cleanup, and flags a fall. */
export async function recordMatchRates(tx: Transaction, batchIds: number[]): Promise<void> {
  const batches = await tx.rows<{ id: number; feedId: number; rows: number }>(sql`
    select b.id, feed_id as "feedId", loaded_rows::float8 as rows from batch b join feed f on f.id = feed_id
    where b.id = any(${batchIds}) and match_rate is null and loaded_rows > 0 and definition -> 'product' <> '{}'
    order by b.id`);
  for (const { id, feedId, rows } of batches) {
    const { rate, usual } = await tx.one<{ rate: number; usual: number[] }>(sql`
      select coalesce(sum(facts) filter (where is_matched) / sum(facts), 0)::float8 as rate, array(
        select match_rate from batch
        where feed_id = ${feedId} and id < ${id} and match_rate is not null and status <> 'withdrawn'
        order by id desc limit ${COMPARED_BATCHES}) as usual
      from (
        select sum(facts) as facts,
          (select loc from product where key = product_key) >= (select accept_threshold from warehouse) as is_matched
        from ${rungTable('core', { id: feedId })} join visible_slice using (batch_id, slice_no)
        where batch_id = ${id} group by product_key
      ) products`);
    const least = Math.min(...usual);
    const flags: BatchFlag[] = [];
    if (usual.length >= FEWEST_COMPARED && rows >= FEWEST_ROWS && rate < least - FAR_BELOW) {
      const message = `Only ${percent(rate)} of its rows matched, where the last ${usual.length} batches had at least ${percent(least)}.`;
      flags.push({ code: 'unusual-match-rate', message });
    }
    await tx.run(
      sql`update batch set match_rate = ${rate}, flags = flags || ${JSON.stringify(flags)} where id = ${id}`,
    );
  }
}
