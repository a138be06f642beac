import { type Cell, cellText, Timestamp } from '../cell.ts';
import { BadValue } from './bad-value.ts';

/** A time of day as it was written. */
export interface Clock {
  /** Milliseconds since midnight. */
  readonly sinceMidnight: number;
  /** Milliseconds ahead of UTC, if the text says. */
  readonly offset: number | undefined;
}

/** The digits of a time of day, and the text around them with a colon in their place, such as `2026-03-31T:Z`. */
export interface ClockDigits {
  hour: number;
  sinceHour: number;
  frame: string;
}

/** What a frame says. A file has few distinct ones, however many times it holds. */
export interface Frame {
  date: string;
  /** 0 for AM and 12 for PM. */
  halfDay: number | undefined;
  offset: number | undefined;
}

export const LONGEST_TIME = 100;
/** Broadcasters write 25:30 for half past one in the night after. */
const LAST_HOUR = 29;
const FRAME =
  /^(?:(?<before>.*?)(?:T|,? +))?:(?:\s?(?<half>[ap])\.?m\.?)? ?(?:(?:UTC|GMT)?(?<sign>[-+])(?<hours>0\d|1[0-4])(?::?(?<minutes>[0-5]\d))?|(?<utc>Z|UTC|GMT))?(?<after> .*)?$/i;

/** NaN where there is no digit. */
function digitAt(text: string, position: number): number {
  const digit = position >= 0 && position < text.length ? text.charCodeAt(position) - 48 : -1;
  return digit >= 0 && digit <= 9 ? digit : Number.NaN;
}

const twoDigitsAt = (text: string, position: number) => digitAt(text, position) * 10 + digitAt(text, position + 1);

/** Finds `8:15`, `20:15:07` or `20:15:07.25` in a text. */
export function findClock(text: string): ClockDigits | undefined {
  const colon = text.indexOf(':');
  const start = digitAt(text, colon - 2) >= 0 ? colon - 2 : colon - 1;
  const hour = start === colon - 2 ? twoDigitsAt(text, start) : digitAt(text, start);
  const minutes = twoDigitsAt(text, colon + 1);
  const hasSeconds = text.startsWith(':', colon + 3);
  const seconds = hasSeconds ? twoDigitsAt(text, colon + 4) : 0;
  if (!(hour <= LAST_HOUR && minutes < 60 && seconds < 60)) return undefined;
  let end = colon + (hasSeconds ? 6 : 3);
  let microseconds = 0;
  if (hasSeconds && digitAt(text, end + 1) >= 0 && '.,'.includes(text[end]!)) {
    for (let worth = 100_000; digitAt(text, ++end) >= 0; worth = Math.floor(worth / 10)) {
      microseconds += digitAt(text, end) * worth;
    }
  }
  const sinceHour = (minutes * 60 + seconds) * 1000 + microseconds / 1000;
  return { hour, sinceHour, frame: `${text.slice(0, start)}:${text.slice(end)}` };
}

export function parseFrame(frame: string): Frame | undefined {
  const parts = FRAME.exec(frame)?.groups;
  if (!parts) return undefined;
  const { before = '', after = '', half, sign, hours, minutes = 0, utc } = parts;
  const ahead = sign ? Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * 60_000 : undefined;
  return { date: before + after, halfDay: half ? (/p/i.test(half) ? 12 : 0) : undefined, offset: utc ? 0 : ahead };
}

export function clockOf({ hour, sinceHour }: ClockDigits, { halfDay, offset }: Frame): Clock | undefined {
  if (halfDay !== undefined && hour > 12) return undefined;
  return { sinceMidnight: (halfDay === undefined ? hour : (hour % 12) + halfDay) * 3_600_000 + sinceHour, offset };
}

/** Reads a time of day from a column of its own. Spreadsheets put a meaningless date before it. */
export function parseClock(cell: Cell): Clock {
  const text = cellText(cell).trim();
  // A typed midnight has no digits in its text, and a bare number is an hour.
  if (cell instanceof Timestamp && !text.includes(':')) return { sinceMidnight: 0, offset: undefined };
  const full = /^\d\d?$/.test(text) ? `${text}:00` : text;
  const digits = full.length <= LONGEST_TIME ? findClock(full) : undefined;
  const frame = digits && parseFrame(digits.frame);
  const clock = frame && /^[\d ./-]*$/.test(frame.date) ? clockOf(digits, frame) : undefined;
  if (clock) return clock;
  throw new BadValue('a time of day such as 20:15');
}
