import { type Cell, cellText, isBlank } from '../../reading/cell.ts';
import type { ReadingOptions } from '../../reading/options.ts';
import { excerpt } from '../../reading/problems.ts';
import { BadValue } from '../../reading/values/bad-value.ts';
import { parseDuration } from '../../reading/values/duration.ts';
import { numberParser } from '../../reading/values/number.ts';
import { parseClock } from '../../reading/values/clock.ts';
import { timeParser, type UnixUnit, type WrittenTime } from '../../reading/values/time.ts';

export const COLUMN_KINDS = ['date', 'number', 'duration', 'text', 'empty'] as const;

/** What a sample shows about one column. */
export interface ColumnProfile {
  name: string;
  /** The name as lower-case words joined by `_`. */
  slug: string;
  kind: (typeof COLUMN_KINDS)[number];
  /** The share of rows that have a value. */
  filled: number;
  rows: number;
  distinct: number;
  examples: string[];
  /** For a date: the values that could be read. */
  times: WrittenTime[];
  unix?: UnixUnit | undefined;
  /** Every value could be a time of day. */
  isClock: boolean;
  /** A value that the sample leaves ambiguous, and what to do about it. */
  doubt?: string | undefined;
}

const LEAST_FITTING = 0.95;
const EXAMPLES = 3;
const UNIX_UNIT_OF_LENGTH: Partial<Record<number, UnixUnit>> = {
  10: 'seconds',
  13: 'milliseconds',
  16: 'microseconds',
};

export const DATE_WORDS = words('date day week month period time timestamp datetime ts at datum fecha jour');

/** Matches a slug that holds any of these words. */
export function words(list: string): RegExp {
  return new RegExp(`(?:^|_)(?:${list.replaceAll(' ', '|')})(?:_|$)`);
}

export const slugOf = (name: string): string =>
  name
    .normalize('NFC')
    .replaceAll(/(?<=\p{Ll})(?=\p{Lu})/gu, '_')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('_') ?? '';

interface Trial<Value> {
  values: Value[];
  doubt?: string;
}

/** Undefined unless nearly all cells can be read this way, or could be with a setting. */
function tryAll<Value>(cells: Cell[], parse: (cell: Cell) => Value | null | undefined): Trial<Value> | undefined {
  const trial: Trial<Value> = { values: [] };
  let failures = 0;
  for (const cell of cells) {
    try {
      const value = parse(cell);
      if (value === undefined) failures++;
      else if (value !== null) trial.values.push(value);
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      if (error.doubt) trial.doubt ??= `found "${excerpt(cellText(cell))}", but expected ${error.expected}`;
      else failures++;
    }
    if (failures > cells.length * (1 - LEAST_FITTING)) return undefined;
  }
  return trial.values.length > 0 || trial.doubt ? trial : undefined;
}

/** The first pass lets the column settle its own notation. */
const trySettled = <Value>(cells: Cell[], parse: (cell: Cell) => Value | null) =>
  tryAll(cells, parse) && tryAll(cells, parse);

function kindOf(
  slug: string,
  cells: Cell[],
  format: ReadingOptions,
): Pick<ColumnProfile, 'kind'> & Partial<ColumnProfile> {
  if (cells.length === 0) return { kind: 'empty' };
  const first = cellText(cells[0]).trim();
  const numbers = trySettled(cells, numberParser(format));
  // Digits alone are a date only under a name that says so.
  if (!numbers || DATE_WORDS.test(slug)) {
    const unix = /^1\d+$/.test(first) ? UNIX_UNIT_OF_LENGTH[first.length] : undefined;
    const dates = trySettled(cells, timeParser(format, unix));
    const isFigure = numbers && slug.includes('_') && !/(date|day|week|month|timestamp|_at)$/.test(slug) && !unix;
    if (dates && !isFigure) return { kind: 'date', times: dates.values, unix, doubt: dates.doubt };
  }
  if (numbers) return { kind: 'number', doubt: numbers.doubt };
  const durations = tryAll(cells, (cell) =>
    parseDuration(cellText(cell).trim(), { unit: 'seconds' }, `measures.${slug}`),
  );
  const isClock = tryAll(cells, parseClock) !== undefined;
  return { kind: durations || isClock ? 'duration' : 'text', isClock, doubt: durations?.doubt };
}

export function profileColumn(name: string, cells: Cell[], format: ReadingOptions): ColumnProfile {
  const slug = slugOf(name);
  const filled = cells.filter((cell) => !isBlank(cell));
  const distinct = new Set(filled.map(cellText));
  return {
    name,
    slug,
    filled: filled.length / Math.max(1, cells.length),
    rows: cells.length,
    distinct: distinct.size,
    examples: distinct.values().take(EXAMPLES).map(excerpt).toArray(),
    times: [],
    isClock: false,
    ...kindOf(slug, filled, format),
  };
}
