import { hashKey, naturalKey, NO_PRODUCT_KEY } from '../../keys/natural-key.ts';
import { type Cell, detached } from '../../reading/cell.ts';
import type { ColumnReader } from '../../reading/columns.ts';
import { type Coded, codedColumn, constantColumn } from '../../reading/dictionary.ts';
import { LIMITS } from '../../reading/limits.ts';
import { asSource, cellReader, type Origin, type RowReader, valueReader } from '../../reading/value-source.ts';
import { BadValue } from '../../reading/values/bad-value.ts';
import { parseText } from '../../reading/values/text.ts';
import type { FeedDefinition } from '../definition.ts';
import type { SourceProduct } from './facts.ts';

/** Roughly: it holds about 150,000 ordinary products. */
const CACHE_BYTES = 40_000_000;
const NO_HINTS = Object.freeze({});
const NO_PRODUCT: SourceProduct = { key: NO_PRODUCT_KEY, naturalKey: '', hints: NO_HINTS };

/** Reads the non-empty values of some named fields. */
function fieldsReader(sources: FeedDefinition['product'] = {}, origin: Origin): RowReader<Record<string, string>> {
  const parse = (cell: Cell) => parseText(cell, LIMITS.fieldLength);
  const readers = Object.entries(sources).map(([name, source]) => ({ name, read: valueReader(source, origin, parse) }));
  return (row) => {
    const fields: Record<string, string> = {};
    for (const { name, read } of readers) {
      const value = read(row);
      if (value) fields[name] = detached(value);
    }
    return fields;
  };
}

export function productReader(
  { authority, product = {}, hints }: FeedDefinition,
  origin: Origin,
): ColumnReader<Coded<SourceProduct>> {
  const sources = Object.values(product);
  if (sources.length === 0) return constantColumn(NO_PRODUCT);
  const readFields = fieldsReader(product, origin);
  const readHints = hints ? fieldsReader(hints, origin) : () => NO_HINTS;
  const cellReaders = sources.map((source) => cellReader(source, origin));

  function create(row: Cell[]): SourceProduct {
    const fields = readFields(row);
    if (Object.keys(fields).length === 0) {
      const nameless = new BadValue('the name or code of a product');
      nameless.found = { column: asSource(sources[0]!).column, value: '' };
      throw nameless;
    }
    const key = naturalKey(authority, fields);
    return { key: hashKey(key), naturalKey: key, hints: readHints(row) };
  }

  return codedColumn(cellReaders, create, CACHE_BYTES);
}
