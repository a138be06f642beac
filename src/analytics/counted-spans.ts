import { dayColumns, rungTable } from '../feeds/rung-columns.ts';
import { join, raw, sql, type Sql } from '../platform/database/database.ts';
import { rowsOfProducts } from './asked-slices.ts';
import type { Level } from './dimension.ts';
import type { Question } from './question.ts';

/** When each source row was credited to the product: from one entry of its history to another. */
function creditSpans(level: Level, key: string, minLoc: number): Sql {
  const [keyColumn, locColumn] = level === 'gold' ? ['gold_key', 'loc'] : ['series_key', 'series_loc'];
  const isCredited = (side = '') => sql`(${raw(side + keyColumn)} = ${key} and ${raw(side + locColumn)} >= ${minLoc})`;
  return sql`
    with candidate as (
      select key from product where ${raw(keyColumn)} = ${key} and ${raw(keyColumn)} <> key
      union
      select product_key from product_history where ${raw(`old_${keyColumn}`)} = ${key} and ${raw(`old_${keyColumn}`)} <> product_key
      union
      select ${key}::bigint
    ), crossing as (
      select product_key, id, changed_at, ${isCredited('old_')} as leaves
      from candidate join product_history on product_key = key where ${isCredited('old_')} <> ${isCredited('new_')}
      union all
      select key, null, 'infinity', true from candidate join product using (key) where ${isCredited()}
    )
    select * from (
      select product_key, leaves, id as left_by, changed_at as left_at,
        lag(id) over own as entered_by, lag(changed_at, 1, '-infinity') over own as entered_at
      from crossing window own as (partition by product_key order by id)
    ) span where leaves`;
}

/** What each of those rows, which are in `credit`, has in each slice, as `v0`, `v1`… */
function amounts({ feeds, measures, from, to, heldDays }: Question): Sql {
  const [first, end] = [from ?? '-infinity', to ?? 'infinity'];
  const selects = feeds.map((feed) => {
    const lastDay = raw(dayColumns(feed).at(-1)![0]);
    const sums = measures.map(({ name }, index) => {
      const column = feed.layout.measures.find((measure) => measure.name === name)?.column;
      return raw(`${column ? `coalesce(sum(${column}), 0)` : '0'} as v${index}`);
    });
    const slices = sql`from slice where feed_id = ${feed.id} and last_day >= ${first} and first_day < ${end}`;
    return sql`
      select product_key, batch_id, slice_no, ${join(sums)}
      from ${rowsOfProducts(rungTable('core', feed), slices, sql`select product_key from credit`)} core
      where day >= ${first} and ${lastDay} < ${end}
        and not exists (select from unnest(${heldDays}::date[]) held where held between day and ${lastDay})
      group by product_key, batch_id, slice_no`;
  });
  return join(selects, ' union all ');
}

/**
 * An amount counts for a product while its slice is visible and its source row is credited. Each row here is one such
 * span of time, with the batch or the entry of history that opened it and that closed it. A total at any moment is
 * the sum of the spans that hold the moment, so the openings and closings between two moments add up to the difference.
 */
export const countedSpans = (question: Question, key: string): Sql => sql`
  with credit as (${creditSpans(question.level!, key, question.minLoc)})
  select * from (
    select amount.*,
      greatest(shown_at, entered_at) as opened_at,
      case when shown_at > entered_at then shown_by end as opening_batch,
      case when shown_at <= entered_at then entered_by end as opening_entry,
      least(hidden_at, left_at) as closed_at,
      case when hidden_at <= left_at then hidden_by end as closing_batch,
      case when hidden_at is null or hidden_at > left_at then left_by end as closing_entry
    from (${amounts(question)}) amount
    join credit using (product_key)
    join visibility using (batch_id, slice_no)
  ) span where opened_at < closed_at`;
