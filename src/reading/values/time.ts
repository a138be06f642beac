import { type Cell, cellText, Timestamp } from '../cell.ts';
import { DATE_ORDERS, type ReadingOptions } from '../options.ts';
import { remembering } from '../remembering.ts';
import { BadValue } from './bad-value.ts';
import { type Clock, clockOf, findClock, LONGEST_TIME, parseFrame } from './clock.ts';
import { Convention } from './convention.ts';
import { parseDays } from './date.ts';
import { DAY_MS, type DaySpan, isInCalendar } from './days.ts';
import { missingTest } from './missing.ts';

export const UNIX_UNITS = ['seconds', 'milliseconds', 'microseconds'] as const;
export type UnixUnit = (typeof UNIX_UNITS)[number];

/** A date as it was written, with its time of day if it has one. */
export interface WrittenTime {
  readonly days: DaySpan;
  readonly clock: Clock | undefined;
}

const MILLISECONDS_IN = { seconds: 1000, milliseconds: 1, microseconds: 0.001 };
/** Spreadsheets count days from 1899-12-30. Those from 1954 to 2064 are taken for dates. */
const SERIAL = { epoch: 25_569, pattern: /^[2-5]\d{4}(?:[.,]\d+)?$/ };
const COMPACT = /^((?:19|20)\d{6})T?(\d\d)(\d\d)(?=\d\d(?!\d))/;

function fromMilliseconds(milliseconds: number, offset: number | undefined): WrittenTime | undefined {
  const day = Math.floor(milliseconds / DAY_MS);
  if (!isInCalendar(day)) return undefined;
  return { days: { first: day, last: day }, clock: { sinceMidnight: milliseconds - day * DAY_MS, offset } };
}

/** Reads the dates and times of one column. */
export function timeParser(options: ReadingOptions, unix?: UnixUnit): (cell: Cell) => WrittenTime | null {
  const order = new Convention('format.dateOrder', DATE_ORDERS, options.dateOrder);
  const isMissing = missingTest(options);
  const readDays = remembering((text) => parseDays(text, order));
  const readFrame = remembering((text) => {
    const frame = parseFrame(text);
    const days = frame && readDays(frame.date);
    return days && days.first === days.last ? { frame, days } : undefined;
  });

  function fromText(text: string): WrittenTime | undefined {
    const digits = findClock(text);
    if (digits) {
      const dated = readFrame(digits.frame);
      const clock = dated && clockOf(digits, dated.frame);
      return clock && { days: dated.days, clock };
    }
    if (unix && /^-?\d+(\.\d+)?$/.test(text)) return fromMilliseconds(Number(text) * MILLISECONDS_IN[unix], 0);
    if (SERIAL.pattern.test(text)) {
      const seconds = Math.round((Number(text.replace(',', '.')) - SERIAL.epoch) * 86_400);
      return fromMilliseconds(seconds * 1000, undefined);
    }
    if (COMPACT.test(text)) return fromText(text.replace(COMPACT, '$1T$2:$3:'));
    const days = readDays(text);
    return days && { days, clock: undefined };
  }

  return (cell) => {
    if (cell instanceof Timestamp) {
      const time = fromMilliseconds(cell.milliseconds, cell.isUtc ? 0 : undefined);
      if (time) return time;
    }
    const text = cellText(cell).trim();
    if (options.nulls && isMissing(text)) return null;
    const time = text.length <= LONGEST_TIME ? fromText(text) : undefined;
    if (time) return time;
    if (isMissing(text)) return null;
    if (/^\d{9,}(\.\d+)?$/.test(text) && !unix) throw new BadValue('a date: to read Unix times, set time.unix');
    throw new BadValue(options.dateOrder ? `a date in ${options.dateOrder} order` : 'a date such as 2026-10-31');
  };
}
