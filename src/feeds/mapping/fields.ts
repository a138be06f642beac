import { type Cell, detached } from '../../reading/cell.ts';
import { LIMITS } from '../../reading/limits.ts';
import type { ReadingOptions } from '../../reading/options.ts';
import { cellReader, comparable, type Origin, type RowReader, valueReader } from '../../reading/value-source.ts';
import { BadValue } from '../../reading/values/bad-value.ts';
import { type Decimal, multiplyDecimals, ONE } from '../../reading/values/decimal.ts';
import { DURATION_UNITS, type DurationUnit, parseDuration } from '../../reading/values/duration.ts';
import { numberParser } from '../../reading/values/number.ts';
import { parseText } from '../../reading/values/text.ts';
import type { AttributeMapping, MeasureMapping, RowFilter } from '../definition.ts';

const REMEMBERED_VALUES = 2000;
const LONGEST_REMEMBERED = 200;

/** The unit that a measure's name states, as in `watch_minutes`. */
export function unitInName(name: string): DurationUnit | undefined {
  const words = name.split(/_|(?=[A-Z])/).map((word) => word.toLowerCase());
  const [unit, other] = DURATION_UNITS.filter((candidate) => words.includes(candidate));
  return other ? undefined : unit;
}

export function measureReader(
  name: string,
  measure: MeasureMapping,
  format: ReadingOptions,
  origin: Origin,
): RowReader<Decimal | null> {
  if (measure.count) return () => ONE;
  const durations = { unit: measure.unit ?? unitInName(name), shortDuration: measure.shortDuration };
  // A constant is written as in the definition, whatever the file's notation.
  const notation = measure.constant === undefined ? format : { decimal: '.' as const };
  const parse = numberParser(notation, (text) => parseDuration(text, durations, `measures.${name}`));
  if (measure.scale === undefined) return valueReader(measure, origin, parse);
  const scale = numberParser({})(measure.scale)!;
  return valueReader(measure, origin, (cell) => {
    const value = parse(cell);
    return value && multiplyDecimals(value, scale);
  });
}

export function attributeReader(attribute: AttributeMapping, origin: Origin): RowReader<string | null> {
  const mostLength = attribute.core === false ? LIMITS.fieldLength : LIMITS.keyFieldLength;
  // Attributes mostly repeat a few values. Rows that share one string are also cheaper to group.
  const known = new Map<Cell, string | null>();
  return valueReader(attribute, origin, (cell) => {
    const remembered = known.get(cell);
    if (remembered !== undefined) return remembered;
    const text = detached(parseText(cell, mostLength)) || null;
    if (known.size < REMEMBERED_VALUES && (text?.length ?? 0) <= LONGEST_REMEMBERED) {
      known.set(typeof cell === 'string' ? detached(cell) : cell, text);
    }
    return text;
  });
}

export function rowIdReader(column: string | undefined, origin: Origin): RowReader<string | null> {
  if (column === undefined) return () => null;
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
