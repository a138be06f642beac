import { type Cell, detached } from '../../reading/cell.ts';
import type { ColumnReader } from '../../reading/columns.ts';
import { codedColumn } from '../../reading/dictionary.ts';
import { LIMITS } from '../../reading/limits.ts';
import type { ReadingOptions } from '../../reading/options.ts';
import { cellReader, comparable, type Origin, type RowReader, valueReader } from '../../reading/value-source.ts';
import { BadValue } from '../../reading/values/bad-value.ts';
import { type Decimal, multiplyDecimals, ONE } from '../../reading/values/decimal.ts';
import { DURATION_UNITS, type DurationUnit, parseDuration } from '../../reading/values/duration.ts';
import { numberParser } from '../../reading/values/number.ts';
import { parseText } from '../../reading/values/text.ts';
import type { AttributeMapping, MeasureMapping, RowFilter } from '../definition.ts';
import type { AttributeValues } from './facts.ts';

const NUMBER_WITH_SUFFIX = /^-?[\d.,]+ ?[%\p{L}]+$/u;
const ATTRIBUTE_CACHE_BYTES = 2_000_000;

/** The unit that a measure's name states, as in `watch_minutes`. */
export function unitInName(name: string): DurationUnit | undefined {
  const words = name.split(/_|(?=[A-Z])/).map((word) => word.toLowerCase());
  const [unit, other] = DURATION_UNITS.filter((candidate) => words.includes(candidate));
  return other ? undefined : unit;
}

function measureParser(name: string, measure: MeasureMapping, format: ReadingOptions): (cell: Cell) => Decimal | null {
  const durations = { unit: measure.unit ?? unitInName(name), shortDuration: measure.shortDuration };
  // A constant is written as in the definition, whatever the file's notation.
  const parse = numberParser(measure.constant === undefined ? format : { decimal: '.' }, (text) => {
    const duration = parseDuration(text, durations, `measures.${name}`);
    if (duration || !NUMBER_WITH_SUFFIX.test(text)) return duration;
    throw new BadValue(`a number: if the text after it can be dropped, name it in measures.${name}.suffix`);
  });
  if (measure.suffix === undefined) return parse;
  const suffix = new RegExp(`${RegExp.escape(measure.suffix)}$`, 'i');
  return (cell) => parse(typeof cell === 'string' ? cell.trim().replace(suffix, '') : cell);
}

export function measureReader(
  name: string,
  measure: MeasureMapping,
  format: ReadingOptions,
  origin: Origin,
): RowReader<Decimal | null> {
  if (measure.count) return () => ONE;
  const parse = measureParser(name, measure, format);
  if (measure.scale === undefined) return valueReader(measure, origin, parse);
  const scale = numberParser({})(measure.scale)!;
  return valueReader(measure, origin, (cell) => {
    const value = parse(cell);
    return value && multiplyDecimals(value, scale);
  });
}

export function attributeReader(attribute: AttributeMapping, origin: Origin): ColumnReader<AttributeValues> {
  const mostLength = attribute.core === false ? LIMITS.fieldLength : LIMITS.keyFieldLength;
  const read = valueReader(attribute, origin, (cell) => detached(parseText(cell, mostLength)) || null);
  return codedColumn([cellReader(attribute, origin)], read, ATTRIBUTE_CACHE_BYTES);
}

export function rowIdReader(column: string, origin: Origin): RowReader<string> {
  return valueReader(column, origin, (cell) => {
    const id = parseText(cell, LIMITS.keyFieldLength);
    if (id === '') throw new BadValue("the row's id");
    return id;
  });
}

export function filterReader(filter: RowFilter, origin: Origin): RowReader<boolean> {
  const read = cellReader(filter.column, origin);
  const listed = new Set((filter.in ?? filter.notIn ?? []).map(comparable));
  const keepsListed = filter.in !== undefined;
  return (row) => listed.has(comparable(read(row))) === keepsListed;
}
