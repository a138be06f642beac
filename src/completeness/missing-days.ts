import { type Queryable, type Sql, sql } from '../platform/database/database.ts';
import type { MissingDays } from './completeness.dto.ts';

/** Some days of some feeds. What is left out is no limit. */
export interface Scope {
  from?: string | undefined;
  /** Exclusive. */
  to?: string | undefined;
  feeds?: string[] | undefined;
}

/** When a day is due, in a query that reads `expected_feed` and `warehouse`. */
export const dueAt = (day: Sql): Sql =>
  sql`start_of_day(upper(period_around(${day}, length, known_first_day)), time_zone, day_start_hour) + allowance`;

/** The runs of days that have ended and for which an expected feed has nothing that counts. */
export function missingDays(database: Queryable, { from, to, feeds }: Scope = {}): Promise<MissingDays[]> {
  return database.rows(sql`
    with counted as materialized (
      select feed_id, range_agg(daterange(first_day, last_day, '[]')) as days
      from (
        select distinct feed_id, first_day, last_day from counted_days
        where feed_id in (select id from feed where definition ? 'due')
          and last_day >= ${from ?? '-infinity'} and first_day < ${to ?? 'infinity'}
      ) periods
      group by feed_id
    )
    select name as feed, lower(gap) as "firstDay", upper(gap) - 1 as "lastDay", ${dueAt(sql`lower(gap)`)} as "dueAt", overdue
    from warehouse, expected_feed left join counted using (feed_id),
    lateral (
      select greatest(since, ${from}::date) as first, least(day_at(now(), time_zone, day_start_hour), ${to}::date) as after
    ) asked,
    lateral (values (true, daterange(null, due_before)), (false, daterange(due_before, null))) part (overdue, days),
    unnest(multirange(daterange(first, greatest(first, after)) * part.days) - coalesce(counted.days, '{}')) gap
    where ${feeds}::text[] is null or name = any(${feeds})
    order by name, gap`);
}

/**
 * The days that the publication delay holds back, oldest first; none unless a delay is set. A total leaves out every
 * row that covers one of them. SQL can read the same from the view `held_day`.
 */
export function heldDays(database: Queryable, { from, to }: Scope = {}): Promise<string[]> {
  return database.column(sql`
    select day from held_day where day >= coalesce(${from}::date, day) and day < coalesce(${to}::date, day + 1) order by day`);
}
