import { sql, type Transaction } from '../platform/database/database.ts';
import { PROVISIONAL_LOC } from './loc.ts';

export const REVIEW_CAUSES = ['doubtful', 'retired', 'new-candidate', 'spot-check'] as const;

export type ReviewCause = (typeof REVIEW_CAUSES)[number];

/** Puts these rows into the review queue or takes them out, as each needs. A row with no visible facts needs no review. */
export async function requeue(tx: Transaction, keys: string[]): Promise<void> {
  // A check that nobody has judged is of no use once the model has changed its mind.
  await tx.run(sql`
    delete from spot_check using product
    where product_key = any(${keys}) and product.key = product_key
      and (product.status <> 'matched' or product.gold_key <> spot_check.gold_key)
      and not exists (select from latest_decision where product_key = product.key)`);
  await tx.run(sql`
    with judged as (
      select product_key, product.status, product.loc, match.title_key,
        case
          when decision.verdict = 'confirmed' and product.status <> 'confirmed' then 'retired'
          when product.status in ('provisional', 'unmatched') then 'doubtful'
          when product.status = 'absent' and match.loc >= ${PROVISIONAL_LOC} and not exists (
            select from decision seen
            where seen.id = decision.outcome_of and seen.model_loc >= ${PROVISIONAL_LOC}
              and surviving_key(seen.model_gold_key) = match.gold_key)
            and match.gold_key <> all(decision.rejected) then 'new-candidate'
          when product.status = 'matched' and product.gold_key = spot_check.gold_key then 'spot-check'
        end as cause
      from product_match match
      join product on product.key = match.product_key
      left join latest_decision decision using (product_key)
      left join spot_check using (product_key)
      where product_key = any(${keys})
    ),
    waiting as (
      select product_key, cause, status, loc, title_key, feed_ids, stake
      from judged, lateral (
        select array_agg(feed_id order by feed_id) as feed_ids, sum(abs(amount)::float8 / scale order by feed_id) as stake
        from product_audience join feed_audience using (feed_id)
        where product_audience.product_key = judged.product_key and facts > 0
      ) audience
      where cause is not null and feed_ids is not null
    ),
    dropped as (
      delete from review_queue
      where product_key = any(array(select unnest(${keys}::bigint[]) except select product_key from waiting))
    )
    insert into review_queue select * from waiting
    on conflict (product_key) do update
    set cause = excluded.cause, status = excluded.status, loc = excluded.loc,
      title_key = excluded.title_key, feed_ids = excluded.feed_ids, stake = excluded.stake
    where review_queue is distinct from excluded`);
}
