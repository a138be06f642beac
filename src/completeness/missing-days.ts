import { type Queryable, type Sql, sql } from '../platform/database/database.ts';
import type { MissingDays } from './completeness.dto.ts';

/** Some days of some feeds. What is left out is no limit. */
export interface Scope {
  from?: string | undefined;
  /** Exclusive. */
  to?: string | undefined;
  feeds?: string[] | undefined;
  /** Takes a day that is loaded, but not yet in the gold rungs, as missing. */
  onlyPublished?: boolean;
}

/** When a day is due, in a query that reads `expected_feed` and `warehouse`. */
export const dueAt = (day: Sql): Sql =>
  sql`start_of_day(upper(period_around(${day}, length, known_first_day)), time_zone, day_start_hour) + allowance`;

/** The runs of days that have ended and that an expected feed has not wholly delivered. */
export function missingDays(
  database: Queryable,
  { from, to, feeds, onlyPublished = false }: Scope = {},
): Promise<MissingDays[]> {
  return database.rows(sql`
    select name as feed, lower(gap) as "firstDay", upper(gap) - 1 as "lastDay", ${dueAt(sql`lower(gap)`)} as "dueAt",
      overdue, partial
    from warehouse,
    expected_feed join delivered_days(${from ?? '-infinity'}, ${to ?? 'infinity'}, ${onlyPublished}) using (feed_id),
    lateral (
      select greatest(since, ${from}::date) as first, least(day_at(now(), time_zone, day_start_hour), ${to}::date) as after
    ) ends,
    lateral (select multirange(daterange(first, greatest(first, after))) as days) asked,
    lateral (values (false, asked.days - begun), (true, asked.days * begun - whole)) lacking (partial, days),
    lateral (values (true, daterange(null, due_before)), (false, daterange(due_before, null))) timing (overdue, days),
    unnest(lacking.days * multirange(timing.days)) gap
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
