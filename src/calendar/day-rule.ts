import { type Queryable, sql, type Sql } from '../platform/database/database.ts';
import type { DayRule } from './reporting-day.ts';

/** The rule in force. Whoever writes days by it holds the `calendar` lock shared, taken before this is read. */
export const readDayRule = (db: Queryable): Promise<DayRule> =>
  db.one(sql`select time_zone as "timeZone", day_start_hour as "dayStartHour" from warehouse`);

/** The reporting day of a `timestamptz`, as `reportingDays` gives it. */
export const reportingDayOf = (at: Sql, { timeZone, dayStartHour }: DayRule): Sql =>
  sql`((${at} at time zone ${timeZone}::text) - make_interval(hours => ${dayStartHour}::int))::date`;
