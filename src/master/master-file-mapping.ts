import type { MasterRecord } from '../matching/master-record.ts';
import { undefuse } from '../platform/csv.ts';
import { type Cell, cellText } from '../reading/cell.ts';
import { findColumn, looseName } from '../reading/column-names.ts';
import { toCell } from '../reading/formats/records.ts';
import { LIMITS } from '../reading/limits.ts';
import type { RowMapper } from '../reading/map-rows.ts';
import type { ReadingOptions } from '../reading/options.ts';
import type { Table } from '../reading/table.ts';
import { asSource, type Origin, valueReader, type ValueSource } from '../reading/value-source.ts';
import { BadValue } from '../reading/values/bad-value.ts';
import { dayText } from '../reading/values/days.ts';
import { missingTest } from '../reading/values/missing.ts';
import { parseText } from '../reading/values/text.ts';
import { timeParser } from '../reading/values/time.ts';

/** How to read a master file that does not use Goldkey's column names or notation. */
export interface MasterMapping {
  format?: ReadingOptions;
  /** From Goldkey's name for a column to where its value is in the file. */
  columns?: Record<string, string | ValueSource>;
}

export const CODE_PREFIX = 'code:';

type Setter = (record: MasterRecord, cell: Cell) => void;

const keyText = (cell: Cell) => parseText(cell, LIMITS.keyFieldLength);

/** What databases, spreadsheets, R and pandas write for no value. Others, such as `None` and `-`, can be names. */
const MISSING_NAMES = new Set(['', 'N/A', '#N/A', 'NA', '<NA>', 'NULL', 'null', 'NaN', 'nan', '\\N']);

function optionalName(cell: Cell): string | undefined {
  const text = keyText(cell);
  return MISSING_NAMES.has(text) ? undefined : text;
}

/** Data frames write 3 as 3.0 in a column that has gaps. */
const withoutFraction = (text: string | undefined) => text?.replace(/(?<=^\d+)\.0$/, '');

/** For ids, numbers and codes, which can be missing in all the ways that a feed's numbers can. */
function labelParser(format: ReadingOptions): (cell: Cell) => string | undefined {
  const isMissing = missingTest(format);
  return (cell) => {
    const text = keyText(cell);
    return isMissing(text) ? undefined : text;
  };
}

const requiredText = (expected: string) => (cell: Cell) => {
  const text = keyText(cell);
  if (text === '') throw new BadValue(expected);
  return text;
};

/** A list in JSON or Parquet arrives as its JSON text. */
function listItems(text: string): string[] {
  try {
    return /^\[["\]]/.test(text)
      ? (JSON.parse(text) as unknown[]).map((item) => cellText(toCell(item)))
      : text.split('|');
  } catch {
    return text.split('|');
  }
}

function parseAliases(cell: Cell): string[] | undefined {
  const names = listItems(parseText(cell, LIMITS.fieldLength));
  const aliases = names.map(optionalName).filter((alias) => alias !== undefined);
  return aliases.length > 0 ? aliases : undefined;
}

function yearParser(format: ReadingOptions): (cell: Cell) => number | undefined {
  const isMissing = missingTest(format);
  return (cell) => {
    const text = cellText(cell).trim();
    // A run of years, or a date, gives its first year.
    if (/^[12]\d{3}(?:$|\.0$| ?[-–])/.test(text)) return Number(text.slice(0, 4));
    if (isMissing(text)) return undefined;
    throw new BadValue('a year such as 1999');
  };
}

function airDateParser(format: ReadingOptions): (cell: Cell) => string | undefined {
  const parse = timeParser(format);
  return (cell) => {
    const days = parse(cell)?.days;
    if (days && days.first !== days.last) throw new BadValue('a date with its day, such as 1999-10-31');
    return days && dayText(days.first);
  };
}

const MAX_REMEMBERED = 1000;

/** For a column of few values: each is parsed once, and the records share it. */
function remembering<Value>(parse: (cell: Cell) => Value): (cell: Cell) => Value {
  const known = new Map<Cell, Value>();
  return (cell) => (known.size < MAX_REMEMBERED ? known.getOrInsertComputed(cell, parse) : parse(cell));
}

const setting =
  <Field extends keyof MasterRecord>(
    field: Field,
    parse: (cell: Cell, record: MasterRecord) => MasterRecord[Field] | undefined,
  ): Setter =>
  (record, cell) => {
    const value = parse(cell, record);
    if (value !== undefined) record[field] = value;
  };

function standardSetters(format: ReadingOptions): Map<string, Setter> {
  const label = labelParser(format);
  const ordinal = (cell: Cell) => withoutFraction(label(cell));
  // Where ids are not whole numbers, 3.0 may be one.
  const otherId = (cell: Cell, { id }: MasterRecord) => (/^\d+$/.test(id) ? ordinal(cell) : label(cell));
  return new Map([
    ['id', setting('id', requiredText('an id'))],
    ['title', setting('title', requiredText('a title'))],
    [
      'kind',
      setting(
        'kind',
        remembering((cell) => label(cell)?.toLowerCase()),
      ),
    ],
    ['series_id', setting('seriesId', otherId)],
    ['season', setting('season', ordinal)],
    ['episode_number', setting('episodeNumber', ordinal)],
    ['episode_title', setting('episodeTitle', optionalName)],
    ['year', setting('year', remembering(yearParser(format)))],
    ['air_date', setting('airDate', airDateParser(format))],
    ['original_title', setting('originalTitle', optionalName)],
    ['aliases', setting('aliases', parseAliases)],
    ['version_of', setting('versionOf', otherId)],
  ]);
}

export const STANDARD_COLUMNS: readonly string[] = [...standardSetters({}).keys()];

function otherSetter(name: string): Setter {
  const isCode = name.startsWith(CODE_PREFIX);
  const [group, key] = isCode ? (['codes', name.slice(CODE_PREFIX.length)] as const) : (['attributes', name] as const);
  return (record, cell) => {
    const value = isCode ? withoutFraction(optionalName(cell)) : parseText(cell, LIMITS.fieldLength);
    if (!value) return;
    // Assigning to `__proto__` would add no member, as a computed key in a literal does.
    if (key === '__proto__') record[group] = { ...record[group], [key]: value };
    else (record[group] ??= {})[key] = value;
  };
}

export function goldkeyName(column: string): string {
  const standard = STANDARD_COLUMNS.find((name) => looseName(name) === looseName(column));
  return standard ?? column.replace(/^code\s*:\s*/i, CODE_PREFIX).replaceAll(/\p{Cc}/gu, ' ');
}

/** Where each value is in a table, by Goldkey's name for it. */
export function masterSources({ columns }: Table, mapping: MasterMapping): Map<string, ValueSource> {
  const mapped = Object.entries(mapping.columns ?? {}).map(
    ([name, source]) => [goldkeyName(name), asSource(source)] as const,
  );
  const taken = new Set(mapped.map(([, { column }]) => (column === undefined ? -1 : findColumn(columns, column))));
  const unmapped = columns
    .filter((column, position) => column !== '' && !taken.has(position))
    .map(goldkeyName)
    .map((name) => [undefuse(name), { column: name }] as const);
  const isPresent = ({ column }: ValueSource) => column === undefined || findColumn(columns, column) >= 0;
  return new Map([...unmapped, ...mapped.filter(([, source]) => isPresent(source))]);
}

export function masterMapper(origin: Origin, mapping: MasterMapping): RowMapper<MasterRecord> {
  const setters = standardSetters(mapping.format ?? {});
  let record: MasterRecord;
  // The id is read first, since other ids are read in its light.
  const sources = [...masterSources(origin.table, mapping)].toSorted(
    ([one], [other]) => Number(other === 'id') - Number(one === 'id'),
  );
  const fillers = sources.map(([name, source]) => {
    const set = setters.get(name) ?? otherSetter(name);
    const isOptional = name !== 'id' && name !== 'title';
    // An export guards text such as =1+1 against spreadsheets, and must import as the same master.
    return valueReader(source, origin, (cell) => {
      if (cell !== '' || !isOptional) set(record, typeof cell === 'string' ? undefuse(cell) : cell);
    });
  });
  return (cells) => {
    record = { id: '', title: '' };
    for (const fill of fillers) fill(cells);
    return record;
  };
}
