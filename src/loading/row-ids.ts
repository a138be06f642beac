import type { Feed } from '../feeds/layout.ts';
import { rungTable } from '../feeds/rung-columns.ts';
import { sql, type Transaction } from '../platform/database/database.ts';

/**
 * Records the ids of some rows, and gives for each row the batches that had its id already. A row counts while all
 * of those are withdrawn. A repeat within the file gets the batch itself, and so never counts.
 */
export async function recordRowIds(
  tx: Transaction,
  feed: Feed,
  batchId: number,
  rowIds: string[],
): Promise<(number[] | undefined)[]> {
  const table = rungTable('row_ids', feed);
  const ids = [...new Set(rowIds)];
  const known = await tx.rows<{ id: string; holders: number[] }>(sql`
    with given as (
      select id, substr(sha256(convert_to(id, 'UTF8')), 1, 16) as digest from unnest(${ids}::text[]) id
    ), looked_up as materialized (
      select id, digest, array(select batch_id from ${table} where digest = given.digest order by batch_id) as holders
      from given
    ), recorded as (
      insert into ${table} select digest, ${batchId}::int from looked_up where ${batchId} <> all(holders)
    )
    select id, holders from looked_up where holders <> '{}'`);
  const holdersOf = new Map(known.map(({ id, holders }) => [id, holders]));
  const ownBatch = [batchId];
  return rowIds.map((rowId) => {
    const holders = holdersOf.get(rowId);
    holdersOf.set(rowId, ownBatch);
    return holders?.includes(batchId) ? ownBatch : holders;
  });
}
