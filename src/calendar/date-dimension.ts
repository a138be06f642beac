import { type Queryable, raw, sql } from '../platform/database/database.ts';

export const CALENDARS = ['ordinary', 'broadcast'] as const;
export type Calendar = (typeof CALENDARS)[number];

const startOf = (unit: string, day: string) => `date_trunc('${unit}', ${day}::timestamp)::date`;

/** A broadcast week belongs to the period that holds its Sunday, so a period starts on the Monday up to its 1st. */
const broadcastStartOf = (unit: string) => startOf('week', startOf(unit, 'sunday'));

const labelsOf = (day: string) => [
  `to_char(${day}, 'YYYY-MM')`,
  `to_char(${day}, 'YYYY-"Q"Q')`,
  `to_char(${day}, 'YYYY')`,
];

/** In the order of the columns of `calendar_day`. */
const COLUMNS = [
  'day',
  'extract(isodow from day)',
  ...['week', 'month', 'quarter', 'year'].map((unit) => startOf(unit, 'day')),
  `to_char(day, 'IYYY-"W"IW')`,
  ...labelsOf('day'),
  'sunday - 6',
  ...['month', 'quarter', 'year'].map(broadcastStartOf),
  `to_char(sunday, 'YYYY-"W"WW')`,
  ...labelsOf('sunday'),
];

/** Makes `calendar_day` hold both days, in whole years with no gap. */
export async function coverDays(db: Queryable, firstDay: string, lastDay: string): Promise<void> {
  const isCovered = sql`select from calendar_day having min(day) <= ${firstDay} and max(day) >= ${lastDay}`;
  if (await db.exists(isCovered)) return;
  await db.run(sql`
    insert into calendar_day
    select ${raw(COLUMNS.join(', '))}
    from (
      select date_trunc('year', least(min(day), ${firstDay})::timestamp) as first_year,
        date_trunc('year', greatest(max(day), ${lastDay})::timestamp) as last_year
      from calendar_day
    ) years,
    generate_series(first_year, last_year + interval '1 year -1 day', interval '1 day') midnight,
    lateral (select midnight::date as day, date_trunc('week', midnight)::date + 6 as sunday) days
    on conflict do nothing`);
}
