import { PART_SEPARATOR } from '../keys/natural-key.ts';
import { join, raw, sql, type Sql, type Transaction } from '../platform/database/database.ts';
import { COPIED_COLUMNS } from '../products/copied-columns.ts';
import { keepingCensus } from './census.ts';
import { PROVISIONAL_LOC } from './loc.ts';
import { requeue } from './requeue.ts';

/** Whoever writes decisions, source rows or the queue holds this lock, so none of them acts on a stale reading. */
export const lockSourceRows = (tx: Transaction): Promise<void> => tx.lock('source rows');

const SETTLED_COLUMNS = ['status', 'gold_key', 'loc', 'series_key', 'series_loc', ...COPIED_COLUMNS];
const columnsOf = (table: string) => raw(SETTLED_COLUMNS.map((column) => `${table}.${column}`).join(', '));

const keyPart = (position: number) =>
  sql`nullif(split_part(product.natural_key, ${PART_SEPARATOR}, ${raw(String(position))}), '')`;

/** What a row shows while it points to itself. */
const AS_RECEIVED: Partial<Record<(typeof COPIED_COLUMNS)[number], Sql>> = {
  title: keyPart(2),
  season: keyPart(3),
  episode: keyPart(4),
};

const shownColumns = join(
  COPIED_COLUMNS.map(
    (column) =>
      sql`case when gold.key is null then ${AS_RECEIVED[column] ?? raw('null')} else gold.${raw(column)} end as ${raw(column)}`,
  ),
);

/**
 * Brings source rows, and their places in the queue, into line with their decisions or else their stored matches, with
 * the accept threshold and with the master. This is the only writer of a source row's match, so a reviewer's verdict
 * cannot be overwritten. The caller holds `lockSourceRows` and has called `recordAs`.
 */
export async function settle(tx: Transaction, keys: string[]): Promise<void> {
  await keepingCensus(tx, sql`${keys}::bigint[]`, () => writeRows(tx, keys));
  await requeue(tx, keys);
}

async function writeRows(tx: Transaction, keys: string[]): Promise<void> {
  await tx.run(sql`
    with claimed as (
      select product_key, match.series_key, match.series_loc, decision.verdict = 'absent' as is_absent,
        chosen.key is not null as is_confirmed,
        case
          when chosen.key is not null then chosen.key
          when best.key is not null and match.loc >= ${PROVISIONAL_LOC} then best.key
        end as gold_key,
        case when chosen.key is not null then 100 when best.key is not null then match.loc else 0 end as loc,
        -- A single work is its own series, so a reviewer who turns it down turns down the series too.
        match.series_key = any(decision.rejected)
          or decision.verdict = 'absent' and match.series_key = match.gold_key as is_series_refused
      from product_match match
      left join latest_decision decision using (product_key)
      left join product chosen on chosen.key = surviving_key(decision.gold_key) and chosen.state = 'live'
      left join product best on best.key = match.gold_key and best.state = 'live'
        and decision.verdict is distinct from 'absent' and best.key <> all(coalesce(decision.rejected, '{}'))
      where product_key = any(${keys})
    ),
    settled as (
      select product.key,
        case
          when is_confirmed then 'confirmed'
          when is_absent then 'absent'
          when gold.key is null then 'unmatched'
          when claimed.loc >= (select accept_threshold from warehouse) then 'matched'
          else 'provisional'
        end as status,
        coalesce(gold.key, product.key) as gold_key,
        claimed.loc,
        coalesce(gold.series_key, series.key, product.key) as series_key,
        greatest(
          case when gold.key is not null then claimed.loc else 0 end,
          case when series.key = coalesce(gold.series_key, series.key) then claimed.series_loc end
        ) as series_loc,
        ${shownColumns}
      from claimed
      join product on product.key = claimed.product_key
      left join product gold on gold.key = claimed.gold_key
      left join product series on series.key = claimed.series_key and series.state = 'live'
        and claimed.series_loc >= ${PROVISIONAL_LOC} and is_series_refused is not true
    )
    update product set (${raw(SETTLED_COLUMNS.join(', '))}) = (${columnsOf('settled')})
    from settled
    where product.key = settled.key and (${columnsOf('product')}) is distinct from (${columnsOf('settled')})`);
}
