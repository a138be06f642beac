import { matchFileName } from '../../reading/file-name.ts';
import { quoted, unreadable } from '../../reading/problems.ts';
import { BadValue } from '../../reading/values/bad-value.ts';
import { monthNumber } from '../../reading/values/date.ts';
import { dayNumber, type DaySpan, dayText, monthSpan, oneDay } from '../../reading/values/days.ts';
import type { TimeMapping } from '../definition.ts';
import type { Delivery } from './facts.ts';
import { periodOf } from './periods.ts';

const wrongPeriod = (message: string) => unreadable('wrong-period', message);

function dateSpan(date: string): DaySpan | undefined {
  const [, year, month, day] = /^(\d{4})\D?(\d\d)\D?(\d\d)$/.exec(date) ?? [];
  return partsSpan(year, month, day);
}

function partsSpan(year?: string, month?: string, day?: string): DaySpan | undefined {
  if (month === undefined) return monthSpan(Number(year), 1, 12);
  if (day === undefined) return monthSpan(Number(year), monthNumber(month));
  return oneDay(dayNumber(Number(year), monthNumber(month), Number(day)));
}

function between(start: DaySpan | undefined, end: DaySpan | undefined, what: string): DaySpan {
  if (start && end && start.first <= end.last) return { first: start.first, last: end.last };
  throw wrongPeriod(`${what} names no period: it needs real dates, the earlier one first.`);
}

function daysInName(pattern: string, fileName: string | undefined): DaySpan {
  const { date, year, month, day, lastDate, lastYear, lastMonth, lastDay } = matchFileName(pattern, fileName);
  const start = date ? dateSpan(date) : partsSpan(year, month, day);
  const hasOwnEnd = (lastYear ?? lastMonth ?? lastDay) !== undefined;
  const endOfParts = hasOwnEnd ? partsSpan(lastYear ?? year, lastMonth ?? month, lastDay) : start;
  return between(start, lastDate ? dateSpan(lastDate) : endOfParts, `The file name ${quoted(fileName ?? '')}`);
}

/** The period of a whole file, for a feed with no time column. One that is given beats one in the file's name. */
export function deliveredDays(time: TimeMapping, { period, fileName }: Delivery): DaySpan | undefined {
  if (time.column !== undefined) return undefined;
  let days: DaySpan;
  if (period) days = between(dateSpan(period.first), dateSpan(period.last), 'The delivery');
  else if (time.fileName !== undefined) days = daysInName(time.fileName, fileName);
  else throw wrongPeriod('This feed has no time column. Give the period with the delivery, or set time.fileName.');
  try {
    return periodOf(days, time);
  } catch (error) {
    if (!(error instanceof BadValue)) throw error;
    const given = `${dayText(days.first)} to ${dayText(days.last)}`;
    throw wrongPeriod(`The delivery covers ${given}, but a feed of the grain "${time.grain}" takes ${error.expected}.`);
  }
}
