import { type Cell, cellText, Timestamp } from '../cell.ts';
import { DATE_ORDERS, type ReadingOptions } from '../options.ts';
import { BadValue } from './bad-value.ts';
import { Convention } from './convention.ts';
import { parseDays } from './date.ts';
import { DAY_MS, type DaySpan, isInCalendar } from './days.ts';
import { missingTest } from './missing.ts';

export const UNIX_UNITS = ['seconds', 'milliseconds', 'microseconds'] as const;
export type UnixUnit = (typeof UNIX_UNITS)[number];

/** A time of day as it was written. */
export interface Clock {
  /** Milliseconds since midnight. */
  readonly sinceMidnight: number;
  /** Milliseconds ahead of UTC, if the text says. */
  readonly offset: number | undefined;
}

/** A date as it was written, with its time of day if it has one. */
export interface WrittenTime {
  readonly days: DaySpan;
  readonly clock: Clock | undefined;
}

const MILLISECONDS_IN = { seconds: 1000, milliseconds: 1, microseconds: 0.001 };
const LONGEST_TEXT = 100;
const REMEMBERED_DATES = 50_000;
/** Spreadsheets count days from 1899-12-30. Those from 1954 to 2064 are taken for dates. */
const SERIAL = { epoch: 25_569, pattern: /^[2-5]\d{4}(?:[.,]\d+)?$/ };
/** Broadcasters write 25:30 for half past one in the night after. */
const LAST_HOUR = 29;

const CLOCK =
  /(?:^|T|,? +)(\d\d?):([0-5]\d)(?::([0-5]\d)(?:[.,](\d{1,9}))?)?(?:\s?([ap])\.?m\.?)? ?(?:(?:UTC|GMT)?([-+])(\d\d)(?::?([0-5]\d))?|(Z|UTC|GMT))?(?= |$)/i;

const COMPACT = /^((?:19|20)\d{6})T?(\d\d)(\d\d)(?=\d\d(?!\d))/;

function clockOf(match: RegExpExecArray): Clock | undefined {
  const [, hours, minutes, seconds = 0, fraction, half, sign, offsetHours, offsetMinutes = 0, utc] = match;
  let hour = Number(hours);
  if (hour > (half ? 12 : LAST_HOUR) || Number(offsetHours) > 14) return undefined;
  if (half) hour = (hour % 12) + (half.toLowerCase() === 'p' ? 12 : 0);
  const microseconds = fraction ? Number(fraction.slice(0, 6).padEnd(6, '0')) : 0;
  const sinceMidnight = ((hour * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000 + microseconds / 1000;
  if (!sign) return { sinceMidnight, offset: utc ? 0 : undefined };
  const offset = (Number(offsetHours) * 60 + Number(offsetMinutes)) * 60_000;
  return { sinceMidnight, offset: sign === '-' ? -offset : offset };
}

function fromMilliseconds(milliseconds: number, offset: number | undefined): WrittenTime | undefined {
  const day = Math.floor(milliseconds / DAY_MS);
  if (!isInCalendar(day)) return undefined;
  return { days: { first: day, last: day }, clock: { sinceMidnight: milliseconds - day * DAY_MS, offset } };
}

/** Reads the dates and times of one column. */
export function timeParser(options: ReadingOptions, unix?: UnixUnit): (cell: Cell) => WrittenTime | null {
  const order = new Convention('format.dateOrder', DATE_ORDERS, options.dateOrder);
  const isMissing = missingTest(options);
  const knownDates = new Map<string, DaySpan | undefined>();
  const readDays = (text: string) => parseDays(text, order);

  function fromText(text: string): WrittenTime | undefined {
    if (unix && /^-?\d+(\.\d+)?$/.test(text)) return fromMilliseconds(Number(text) * MILLISECONDS_IN[unix], 0);
    const match = CLOCK.exec(text);
    if (!match && SERIAL.pattern.test(text)) {
      const seconds = Math.round((Number(text.replace(',', '.')) - SERIAL.epoch) * 86_400);
      return fromMilliseconds(seconds * 1000, undefined);
    }
    if (knownDates.size >= REMEMBERED_DATES) knownDates.clear();
    const date = match ? text.slice(0, match.index) + text.slice(match.index + match[0].length) : text;
    const days = knownDates.getOrInsertComputed(date, readDays);
    if (!days || !match) return days && { days, clock: undefined };
    const clock = clockOf(match);
    return clock && days.first === days.last ? { days, clock } : undefined;
  }

  function parse(cell: Cell): WrittenTime | null {
    if (cell instanceof Timestamp) {
      const time = fromMilliseconds(cell.milliseconds, cell.isUtc ? 0 : undefined);
      if (time) return time;
    }
    const text = cellText(cell).trim();
    if (options.nulls && isMissing(text)) return null;
    const time =
      text.length <= LONGEST_TEXT ? (fromText(text) ?? fromText(text.replace(COMPACT, '$1T$2:$3:'))) : undefined;
    if (time) return time;
    if (isMissing(text)) return null;
    if (/^\d{9,}(\.\d+)?$/.test(text) && !unix) throw new BadValue('a date: to read Unix times, set time.unix');
    throw new BadValue(options.dateOrder ? `a date in ${options.dateOrder} order` : 'a date such as 2026-10-31');
  }

  // Most files are in order of time, so the next row often repeats this one's.
  let lastCell: Cell = null;
  let lastTime: WrittenTime | null = null;
  return (cell) => {
    if (cell !== lastCell) [lastTime, lastCell] = [parse(cell), cell];
    return lastTime;
  };
}

/** Reads a time of day from a column of its own. Spreadsheets put a meaningless date before it. */
export function parseClock(cell: Cell): Clock {
  if (cell instanceof Timestamp) {
    const clock = fromMilliseconds(cell.milliseconds, cell.isUtc ? 0 : undefined)?.clock;
    if (clock) return clock;
  }
  const text = cellText(cell).trim();
  const match = text.length <= LONGEST_TEXT ? CLOCK.exec(/^\d\d?$/.test(text) ? `${text}:00` : text) : null;
  const clock = match && match.index + match[0].length === match.input.length ? clockOf(match) : undefined;
  if (clock) return clock;
  throw new BadValue('a time of day such as 20:15');
}
