import { sql, type Sql, type Transaction } from '../platform/database/database.ts';

/** The rows of `review_census` for the source rows that meet a condition on `product_key`. */
export const censusOf = (condition: Sql): Sql => sql`
  select feed_id, status, loc, count(*) as members, count(*) filter (where is_first) as rows, sum(amount) as amount
  from (
    select product_key, feed_id, amount, row_number() over (partition by product_key order by feed_id) = 1 as is_first
    from product_audience where facts > 0 and ${condition}
  ) audience, lateral (select status, loc from product where key = product_key offset 0) product
  group by feed_id, status, loc`;

const addToCensus = (tx: Transaction, keys: Sql, sign: 1 | -1) =>
  tx.run(sql`
    insert into review_census as kept
    select feed_id, status, loc, ${sign}::int * members, ${sign}::int * rows, ${sign}::int * amount
    from (${censusOf(sql`product_key = any(${keys})`)}) cells
    on conflict (feed_id, status, loc) do update
    set members = kept.members + excluded.members, rows = kept.rows + excluded.rows, amount = kept.amount + excluded.amount`);

/**
 * Makes a change to the status, LOC or audience of the source rows in an array of keys, and moves them in the census.
 * The caller holds `lockSourceRows`.
 */
export async function keepingCensus<Result>(
  tx: Transaction,
  keys: Sql,
  change: () => Promise<Result>,
): Promise<Result> {
  await addToCensus(tx, keys, -1);
  const result = await change();
  await addToCensus(tx, keys, 1);
  return result;
}
