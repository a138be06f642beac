import type { DateOrder } from '../options.ts';
import type { Convention } from './convention.ts';
import { dayNumber, type DaySpan, isoWeekSpan, monthSpan, oneDay } from './days.ts';

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;
/** Two-digit years below this are in the 2000s. */
const CENTURY_PIVOT = 40;

/** The number of a month that is given as digits, or as three or more letters of its English name. */
export function monthNumber(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  return text.length < 3 ? 0 : MONTHS.findIndex((month) => month.startsWith(text.toLowerCase())) + 1;
}

function yearNumber(text: string): number {
  const century = Number(text) < CENTURY_PIVOT ? 2000 : 1900;
  return Number(text) + (text.length === 2 ? century : 0);
}

function dayOf(year: string, month: string, day: string): number | undefined {
  return day.length > 2 ? undefined : dayNumber(yearNumber(year), monthNumber(month), Number(day));
}

function dayInOrder(order: DateOrder, a: string, b: string, c: string): number | undefined {
  if (order === 'YMD') return dayOf(a, b, c);
  return order === 'DMY' ? dayOf(c, b, a) : dayOf(c, a, b);
}

type Spelling = [RegExp, (parts: [string, string, string], order: Convention<DateOrder>) => DaySpan | undefined];

const SPELLINGS: Spelling[] = [
  [/^(\d{4})[-/._ ](\d\d?|[a-z]+)[-/._ ](\d\d?)$/i, (parts) => oneDay(dayOf(...parts))],
  [/^(\d{4})(\d\d)(\d\d)$/, (parts) => oneDay(dayOf(...parts))],
  [/^(\d{4})年(\d\d?)月(\d\d?)日$/, (parts) => oneDay(dayOf(...parts))],
  [
    /^(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d\d|\d{4})$/,
    (parts, order) => oneDay(order.read((choice) => dayInOrder(choice, ...parts))),
  ],
  [
    /^(\d\d?)(?:st|nd|rd|th|\.)?[-/ ]?([a-z]+)[.,]?[-/ ]?(\d\d|\d{4})$/i,
    (parts, order) => oneDay(dayInOrder(order.isSettledAs('YMD') && parts[2].length === 2 ? 'YMD' : 'DMY', ...parts)),
  ],
  [/^([a-z]+)\.?[-/ ](\d\d?)(?:st|nd|rd|th)?,?[-/ ](\d{4})$/i, (parts) => oneDay(dayInOrder('MDY', ...parts))],
  [/^(\d{4})[-/. ](\d\d?|[a-z]+)$/i, ([year, month]) => monthSpan(Number(year), monthNumber(month))],
  [/^(\d{4})(\d\d)$/, ([year, month]) => monthSpan(Number(year), Number(month))],
  [/^(\d\d?|[a-z]+)[-/., ]+(\d{4})$/i, ([month, year]) => monthSpan(Number(year), monthNumber(month))],
  [/^([a-z]{3})-(\d\d)$/i, ([month, year]) => monthSpan(yearNumber(year), monthNumber(month))],
  [/^(\d{4})-?W(\d\d)$/i, ([year, week]) => isoWeekSpan(Number(year), Number(week))],
  [/^(\d{4})[- ]?Q([1-4])$/i, ([year, quarter]) => monthSpan(Number(year), Number(quarter) * 3 - 2, 3)],
  [/^Q([1-4])[- ](\d{4})$/i, ([quarter, year]) => monthSpan(Number(year), Number(quarter) * 3 - 2, 3)],
  [/^(\d{4})[- ]?H([12])$/i, ([year, half]) => monthSpan(Number(year), Number(half) * 6 - 5, 6)],
  [/^(\d{4})$/, ([year]) => monthSpan(Number(year), 1, 12)],
];

/** The days that a text names: one day, or a week, month, quarter, half year or year. */
export function parseDays(text: string, order: Convention<DateOrder>): DaySpan | undefined {
  const tidy = text.normalize('NFKC').replaceAll(/\s+/g, ' ').trim().replace(WEEKDAY, '');
  for (const [pattern, read] of SPELLINGS) {
    const parts = pattern.exec(tidy)?.slice(1);
    if (parts) return read(parts as [string, string, string], order);
  }
  return undefined;
}
