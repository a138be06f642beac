import { goldKeyOf } from '../../keys/natural-key.ts';
import type { Candidate } from '../../matching/index.ts';
import { type Queryable, sql } from '../../platform/database/database.ts';
import { PRODUCT_COLUMNS, type ProductRow, toProduct } from '../../products/product-rows.ts';
import { audienceOf, goldSummary } from './fragments.ts';
import type { GoldSummary, ReviewItem } from './queue.dto.ts';

type Details = Pick<ReviewItem, 'revision' | 'cause' | 'group' | 'feeds' | 'audience' | 'rejected'> & {
  candidates: Candidate[];
};

/** Source rows as a reviewer sees them, in the order of their keys. Read them in one snapshot. */
export async function readItems(snapshot: Queryable, keys: string[]): Promise<ReviewItem[]> {
  const rows = await snapshot.rows<ProductRow & Details>(sql`
    select ${PRODUCT_COLUMNS}, coalesce(decision.id, 0) as revision, queue.cause, coalesce(match.title_key, key) as group,
      coalesce(match.candidates, '[]') as candidates, ${audienceOf(sql`array[product.key]`)} as audience,
      array(
        select name from product_audience join feed on feed.id = feed_id
        where product_key = product.key and facts > 0 order by name) as feeds,
      array(select ${goldSummary(sql`surviving_key(rejected_key)`)} from unnest(decision.rejected) rejected_key) as rejected
    from unnest(${keys}::bigint[]) with ordinality as wanted (key, position)
    join product using (key)
    left join product_match match on match.product_key = key
    left join latest_decision decision on decision.product_key = key
    left join review_queue queue on queue.product_key = key
    order by position`);
  const gold = await liveGoldRows(
    snapshot,
    new Set(rows.flatMap((row) => row.candidates.map(({ masterId }) => masterId))),
  );

  return rows.map((row) => ({
    ...toProduct(row, true),
    candidates: row.candidates
      .filter(({ masterId }) => gold.has(masterId) && !row.rejected.some((rejected) => rejected.masterId === masterId))
      .map((candidate) => ({ ...gold.get(candidate.masterId)!, ...candidate })),
  }));
}

async function liveGoldRows(snapshot: Queryable, ids: Set<string>): Promise<Map<string, GoldSummary>> {
  const summaries = await snapshot.column<GoldSummary>(sql`
    select ${goldSummary(sql`gold.key`)} from product gold where key = any(${[...ids].map(goldKeyOf)}) and state = 'live'`);
  return new Map(summaries.map((summary) => [summary.masterId, summary]));
}
