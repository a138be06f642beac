import { type DayRule, dayStart, reportingDays } from '../calendar/reporting-day.ts';
import { dayText } from '../reading/values/days.ts';

export const WINDOW_UNITS = ['quarter-hour', 'hour', 'day', 'week', 'month', 'quarter', 'year'] as const;
export type WindowUnit = (typeof WINDOW_UNITS)[number];

export interface Window {
  last: number;
  unit: WindowUnit;
}

/** The starts are in the window and the ends are not. */
export interface Bounds {
  fromDay: string;
  toDay: string;
  fromTime: string;
  toTime: string;
}

const MINUTES = { 'quarter-hour': 15, hour: 60 };
const MONTHS = { month: 1, quarter: 3, year: 12 };
const EPOCH = Temporal.PlainDate.from('1970-01-01');

const isWithinDay = (unit: WindowUnit | undefined) => unit === 'quarter-hour' || unit === 'hour';
const clockAt = (moment: Date, { timeZone }: DayRule) => moment.toTemporalInstant().toZonedDateTimeISO(timeZone);

function wholeDays(today: Temporal.PlainDate, last: number, unit: Exclude<WindowUnit, keyof typeof MINUTES>) {
  if (unit === 'day') return [today.subtract({ days: last }), today];
  if (unit === 'week') {
    const monday = today.subtract({ days: today.dayOfWeek - 1 });
    return [monday.subtract({ weeks: last }), monday];
  }
  const first = today.with({ day: 1 }).subtract({ months: (today.month - 1) % MONTHS[unit] });
  return [first.subtract({ months: last * MONTHS[unit] }), first];
}

/** The last whole units before `asOf`, on the warehouse's clocks and reporting days. */
export function boundsOf({ last, unit }: Window, asOf: Date, rule: DayRule): Bounds {
  const dayOf = reportingDays(rule);
  const bounds = (fromDay: number, toDay: number, fromTime: number, toTime: number): Bounds => ({
    fromDay: dayText(fromDay),
    toDay: dayText(toDay),
    fromTime: new Date(fromTime).toISOString(),
    toTime: new Date(toTime).toISOString(),
  });
  if (isWithinDay(unit)) {
    const to = clockAt(asOf, rule).round({
      ...(unit === 'hour' ? { smallestUnit: 'hour' } : { smallestUnit: 'minute', roundingIncrement: MINUTES[unit] }),
      roundingMode: 'floor',
    }).epochMilliseconds;
    const from = to - last * MINUTES[unit] * 60_000;
    return bounds(dayOf(from), dayOf(to - 1) + 1, from, to);
  }
  const today = EPOCH.add({ days: dayOf(asOf.getTime()) });
  const [from, to] = wholeDays(today, last, unit).map((day) => day.since(EPOCH).days) as [number, number];
  return bounds(from, to, dayStart(from, rule), dayStart(to, rule));
}

/** What dates a run's file: the day, and for a window of hours or less also the time. */
export function stampOf(window: Window | undefined, asOf: Date, rule: DayRule): string {
  const clock = clockAt(asOf, rule).toPlainDateTime();
  if (!isWithinDay(window?.unit)) return clock.toPlainDate().toString();
  return clock.toString({ smallestUnit: 'minute' }).replace(':', '');
}
