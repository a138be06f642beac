/** Days are numbered from 1970-01-01, which is day 0. */
export interface DaySpan {
  readonly first: number;
  readonly last: number;
}

export const DAY_MS = 86_400_000;
const YEARS = { first: 1800, last: 2199 };

/** The number of a day, or undefined if the calendar has no such day. */
export function dayNumber(year: number, month: number, day: number): number | undefined {
  if (!(year >= YEARS.first && year <= YEARS.last && month >= 1 && month <= 12)) return undefined;
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCDate() === day ? date.getTime() / DAY_MS : undefined;
}

export const isInCalendar = (day: number): boolean =>
  day >= Date.UTC(YEARS.first, 0) / DAY_MS && day < Date.UTC(YEARS.last + 1, 0) / DAY_MS;

export const dayText = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

export const oneDay = (day: number | undefined): DaySpan | undefined =>
  day === undefined ? undefined : { first: day, last: day };

export function monthSpan(year: number, month: number, months = 1): DaySpan | undefined {
  const first = dayNumber(year, month, 1);
  return first === undefined ? undefined : { first, last: Date.UTC(year, month - 1 + months, 0) / DAY_MS };
}

export function monthAround(day: number): DaySpan {
  const date = new Date(day * DAY_MS);
  return monthSpan(date.getUTCFullYear(), date.getUTCMonth() + 1)!;
}

/** Monday is 1 and Sunday is 7. */
export const weekdayOf = (day: number): number => new Date(day * DAY_MS).getUTCDay() || 7;

export function isoWeekSpan(year: number, week: number): DaySpan | undefined {
  const [fourthOfJanuary, lastWeekDay] = [dayNumber(year, 1, 4), dayNumber(year, 12, 28)];
  if (fourthOfJanuary === undefined || lastWeekDay === undefined || week < 1) return undefined;
  const first = fourthOfJanuary - weekdayOf(fourthOfJanuary) + 1 + (week - 1) * 7;
  return first <= lastWeekDay ? { first, last: first + 6 } : undefined;
}
