import { sql, type Transaction } from '../platform/database/database.ts';
import { requeue } from './requeue.ts';

/** One check is drawn for this many source rows, so a small warehouse has none. */
const ROWS_PER_CHECK = 200;
const MOST_WAITING = 20;
/** How many rows are looked at for each check, which bounds the search where few are accepted. */
const LOOKS_PER_CHECK = 50;

/** Tops up the random sample of accepted matches that waits for review. The caller holds `lockSourceRows`. */
export async function drawSpotChecks(tx: Transaction): Promise<void> {
  // Keys are hashes, so taking them in order is drawing at random.
  const drawn = await tx.column<string>(sql`
    insert into spot_check
    select product_key, product.gold_key, product.loc
    from (
      select distinct product_key from product_audience where facts > 0
      order by 1 limit (select count(*) + ${MOST_WAITING} from spot_check) * ${LOOKS_PER_CHECK}
    ) visible,
      lateral (select * from product where key = product_key and status = 'matched' offset 0) product
    where not exists (select from spot_check where product_key = key)
      and not exists (select from latest_decision where product_key = key)
    order by product_key
    limit greatest(0, least(
      (select coalesce(sum(products), 0) / ${ROWS_PER_CHECK} from source) - (select count(*) from spot_check),
      ${MOST_WAITING} - (select count(*) from review_queue where cause = 'spot-check')))
    returning product_key`);
  if (drawn.length > 0) await requeue(tx, drawn);
}
