import type { FileMetaData, ParquetParsers, SchemaElement, SchemaTree } from 'hyparquet';
import { LongNumber, Timestamp } from '../cell.ts';
import { DAY_MS } from '../values/days.ts';
import { decimalText } from '../values/decimal.ts';
import { parseRecord } from './json-lines.ts';
import { isRecord } from './records.ts';

export type Converter = (value: unknown) => unknown;

const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
const PER_MILLISECOND = { MILLIS: 1, MICROS: 1000, NANOS: 1_000_000 };
const DECIMALS_OF_SECOND: Partial<Record<string, number>> = { s: 0, ms: 3, us: 6, ns: 9 };

export const PARSERS: Partial<ParquetParsers> = {
  timestampFromMilliseconds: (count) => new Timestamp(Number(count), true),
  timestampFromMicroseconds: (count) => new Timestamp(Number(count) / 1000, true),
  timestampFromNanoseconds: (count) => new Timestamp(Number(count / 1000n) / 1000, true),
  dateFromDays: (days) => new Timestamp(days * DAY_MS, false),
  stringFromBytes: (bytes) => bytes && utf8.decode(bytes),
};

const unscaled = (value: unknown) =>
  value instanceof Uint8Array
    ? BigInt.asIntN(value.length * 8, BigInt(`0x0${value.toHex()}`))
    : (value as number | bigint);

/** The number that was written: 26.7, not 26.700000762939453. */
function shortestFloat(value: number): number {
  for (let digits = 6; digits < 9; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === value) return short;
  }
  return Number(value.toPrecision(9));
}

function leafConverter(element: SchemaElement): Converter | undefined {
  const { logical_type: logical, converted_type: converted } = element;
  if (logical?.type === 'DECIMAL' || converted === 'DECIMAL') {
    const scale = logical?.type === 'DECIMAL' ? logical.scale : (element.scale ?? 0);
    // Without its type the library leaves the digits alone. With it, it rounds them to a double.
    delete element.logical_type;
    delete element.converted_type;
    return (value) => new LongNumber(decimalText({ units: unscaled(value), scale }));
  }
  if (logical?.type === 'TIMESTAMP' && !logical.isAdjustedToUTC) {
    return (value) => new Timestamp((value as Timestamp).milliseconds, false);
  }
  if (logical?.type === 'TIME') {
    const perMillisecond = PER_MILLISECOND[logical.unit];
    return (value) => new Date(Number(value) / perMillisecond).toISOString().slice(11, -1).replace('.000', '');
  }
  if (element.type === 'FLOAT') return (value) => shortestFloat(value as number);
  if (element.type?.endsWith('BYTE_ARRAY') && !logical && !converted) {
    return (value) => (value instanceof Uint8Array ? utf8.decode(value) : value);
  }
  return undefined;
}

const eachValue = (convert: Converter): Converter =>
  function apply(value): unknown {
    if (value == null) return null;
    return Array.isArray(value) ? value.map(apply) : convert(value);
  };

/** Makes a column's values exact, where the library's are not. It changes the schema, so call it before reading. */
export function converterFor({ element, children }: SchemaTree): Converter | undefined {
  const [first] = children;
  const kind = element.logical_type?.type ?? element.converted_type;
  if (!first) {
    const convert = leafConverter(element);
    return convert && eachValue(convert);
  }
  if (kind === 'VARIANT') return undefined;
  if (kind === 'LIST') return converterFor(first.children.length === 1 ? first.children[0]! : first);
  const mapValues = kind === 'MAP' ? first.children[1] && converterFor(first.children[1]) : undefined;
  const members = new Map(kind === 'MAP' ? [] : children.map((child) => [child.element.name, converterFor(child)]));
  if (!mapValues && !members.values().some(Boolean)) return undefined;
  return eachValue((record) => {
    if (!isRecord(record)) return record;
    const converted = Object.entries(record).map(([key, value]) => [
      key,
      (mapValues ?? members.get(key))?.(value) ?? value,
    ]);
    return Object.fromEntries(converted);
  });
}

/** Parquet has no type for durations: pandas writes a count of some unit, and names the unit in a note of its own. */
export function durationConverters({ key_value_metadata: notes = [] }: FileMetaData): Map<unknown, Converter> {
  const columns = parseRecord(notes.find(({ key }) => key === 'pandas')?.value ?? '')?.columns;
  const converters = new Map<unknown, Converter>();
  for (const column of [columns].flat().filter(isRecord)) {
    const scale = DECIMALS_OF_SECOND[/^(?:timedelta64|duration)\[(\w?s)\]/.exec(String(column.numpy_type))?.[1] ?? ''];
    if (scale === undefined) continue;
    const asText: Converter = (units) => (typeof units === 'bigint' ? `PT${decimalText({ units, scale })}S` : units);
    converters.set(column.field_name, asText);
  }
  return converters;
}
