import type { Calendar } from '../calendar/date-dimension.ts';
import { isTimed, spansDays } from '../feeds/definition.ts';
import type { Feed } from '../feeds/layout.ts';
import { raw, sql, type Sql } from '../platform/database/database.ts';
import { type Dimension, field, type Reading } from './dimension.ts';

/** Reads a value from a row's day, and from its last day too if the feed's rows cover several. */
function byDay(feed: Feed, valueOn: (day: Sql, calendar: Sql) => Sql, needs = ['day']): Reading {
  const value = valueOn(raw('r.day'), raw('first_date'));
  if (!spansDays(feed.definition.time.grain)) return { value, needs };
  return { value, endValue: valueOn(raw('r.last_day'), raw('last_date')), needs };
}

function partOfDay(name: string, description: string, startOf: (at: Sql) => Sql): Dimension {
  const readFrom = ({ definition: { time } }: Feed): Reading => {
    // A whole day or more lies in no single part of a day.
    if (!isTimed(time.grain)) return { value: sql`r.day::timestamptz`, endValue: sql`null::timestamptz`, needs: [] };
    const endValue = time.grain === 'hour' ? startOf(sql`(r.at + interval '59 minutes')`) : undefined;
    return { value: startOf(sql`r.at`), endValue, needs: ['at'] };
  };
  const show = (value: Sql) => ({ fields: [field(name, 'timestamp', value)] });
  return { name, kind: 'time', description, type: 'timestamptz', readFrom, show };
}

function calendarPeriod(name: string, calendar: Calendar): Dimension {
  const column = raw(calendar === 'broadcast' ? `broadcast_${name}` : name);
  const isMadeOfMonths = calendar === 'ordinary' && name !== 'week';
  return {
    name,
    kind: 'time',
    description: `The first day of the ${name}, on the calendar that the question names.`,
    type: 'date',
    readFrom: (feed) => byDay(feed, (_, date) => sql`${date}.${column}`, isMadeOfMonths ? [] : ['day']),
    // A broadcast period can start before the date dimension does, but its seventh day never.
    show: (value) => ({
      fields: [
        field(name, 'date', value),
        field(
          `${name}Label`,
          'text',
          sql`(select ${column}_label from calendar_day where day between ${value} and ${value} + 6 limit 1)`,
        ),
      ],
    }),
  };
}

const DAY: Dimension = {
  name: 'day',
  kind: 'time',
  description: 'The reporting day.',
  type: 'date',
  readFrom: (feed) => byDay(feed, (day) => day),
  show: (value) => ({ fields: [field('day', 'date', value)] }),
};

const PERIOD: Dimension = {
  name: 'period',
  kind: 'time',
  description: 'The days that a row covers as it was delivered, such as 2026-03-02/2026-03-08.',
  type: 'text',
  readFrom: () => ({ value: sql`(r.day::text || '/' || r.last_day::text)`, needs: ['day'] }),
  show: (value) => ({
    fields: [
      field('period', 'text', value),
      field('firstDay', 'date', sql`left(${value}, 10)::date`),
      field('lastDay', 'date', sql`right(${value}, 10)::date`),
    ],
  }),
};

const WEEKDAY: Dimension = {
  name: 'weekday',
  kind: 'time',
  description: 'The day of the week, from 1 for Monday to 7 for Sunday.',
  type: 'int',
  readFrom: () => ({
    value: sql`first_date.weekday::int`,
    endValue: sql`case when r.last_day = r.day then first_date.weekday::int end`,
    needs: ['day'],
  }),
  show: (value) => ({ fields: [field('weekday', 'integer', value)] }),
};

/** The trade's windows are cumulative (+3, +7, +35). These bands are disjoint, so they add up to each window. */
const bandOn = (day: Sql) => sql`
  (array['before', '0', '1-3', '4-7', '8-35', '36+'])[1 + width_bucket(${day} - gold.air_date, array[0, 1, 4, 8, 36])]`;

const TIME_SHIFT: Dimension = {
  name: 'timeShift',
  kind: 'master',
  description: 'Days from the master’s air date to the viewing: before, 0, 1-3, 4-7, 8-35 or 36+.',
  type: 'text',
  level: 'gold',
  readFrom: (feed) => byDay(feed, bandOn, ['day', 'gold_key']),
  show: (value) => ({ fields: [field('timeShift', 'text', value)] }),
};

export const timeDimensions = (calendar: Calendar, timeZone: string): Dimension[] => [
  partOfDay('quarterHour', 'The moment that the quarter hour starts.', (at) => sql`date_bin('15 min', ${at}, 'epoch')`),
  partOfDay(
    'hour',
    'The moment that the hour starts, on the clocks of the reporting zone.',
    (at) => sql`date_trunc('hour', ${at}, ${timeZone}::text)`,
  ),
  DAY,
  ...['week', 'month', 'quarter', 'year'].map((name) => calendarPeriod(name, calendar)),
  PERIOD,
  WEEKDAY,
  TIME_SHIFT,
];
