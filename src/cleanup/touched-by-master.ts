import { recordsChangedSince, recordsReplacedSince } from '../master/gold-records.ts';
import { termsOfRecord } from '../matching/index.ts';
import { sql, type Sql, type Transaction } from '../platform/database/database.ts';
import { hashTerm } from './rematch.ts';

/** Past this many changed gold rows, finding the rows that they touch costs more than it saves. */
const SWEEPING_CHANGE = 20_000;
/** A near miss shares no term with its product, so each changed gold row also earns this many doubtful rows a retry. */
const RETRIES_PER_CHANGE = 200;

export const ALL_MATCHED_ROWS = sql`select product_key from product_match`;

/** A query for the source rows that the changes to the master after revision `since` can affect. */
export async function touchedByMaster(tx: Transaction, since: number): Promise<Sql> {
  if (!(await tx.exists(ALL_MATCHED_ROWS))) return ALL_MATCHED_ROWS;
  const changed = await tx.column<string>(
    sql`select key from product where revision > ${since} limit ${SWEEPING_CHANGE}`,
  );
  if (changed.length === SWEEPING_CHANGE) return ALL_MATCHED_ROWS;

  const terms = new Set<string>();
  for await (const changes of recordsChangedSince(tx, since)) {
    for (const term of changes.flatMap(({ record }) => termsOfRecord(record))) terms.add(term);
  }
  for await (const records of recordsReplacedSince(tx, since)) {
    for (const term of records.flatMap((record) => termsOfRecord(record))) terms.add(term);
  }
  const retries = changed.length * RETRIES_PER_CHANGE;
  return sql`
    select key from product where gold_key = any(${changed}) and gold_key <> key
    union select key from product where series_key = any(${changed}) and series_key <> key and status <> 'gold'
    union select product_key from unnest(${[...terms].map(hashTerm)}::bigint[]) term,
      lateral (select product_key from product_match where terms @> array[term] offset 0) sharing
    union select product_key from latest_decision where gold_key = any(${changed})
    -- A merge further down a chain changes what an id stands for, but not the row of that id.
    union select product_key from latest_decision decision join product on product.key = product_key
      where decision.gold_key = any(array(select key from product where merged_into is not null))
        and product.gold_key <> surviving_key(decision.gold_key)
    union select product_key from product_match where title_key = any(array(
      select title_key from series_alias
      where revoked_at is null and (series_key = any(${changed}) or surviving_key(series_key) = any(${changed}))))
    union (select product_key from review_queue order by stake desc, product_key desc limit ${retries})
    union (select product_key from latest_decision where gold_key is null and verdict = 'absent' order by id desc limit ${retries})`;
}
