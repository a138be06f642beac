import { mapRows, type RowMapper } from '../../reading/map-rows.ts';
import { readTable } from '../../reading/read-table.ts';
import type { ColumnRequest, Table } from '../../reading/table.ts';
import { requestFor } from '../../reading/value-source.ts';
import type { FeedDefinition } from '../definition.ts';
import type { Delivery, FactChunk, FactRow } from './fact-row.ts';
import { attributeReader, filterReader, measureReader, rowIdReader } from './fields.ts';
import { productReader } from './products.ts';
import { timeReader } from './times.ts';

export function columnsOf(definition: FeedDefinition): ColumnRequest {
  const { product = {}, hints = {}, time, measures, attributes = {}, filters = [], rowId } = definition;
  const named = [product, measures, attributes, hints].flatMap((fields) => Object.values(fields));
  const sources = [time.column, time.clock, time.lastColumn, ...named, ...filters, rowId];
  const advice = 'Correct the definition or, if a file may lack the column, mark it as optional.';
  return { ...requestFor(sources.filter((source) => source !== undefined)), advice };
}

export function factMapper(definition: FeedDefinition, delivery: Delivery, table: Table): RowMapper<FactRow> {
  const { format = {}, attributes = {}, filters = [] } = definition;
  const origin = { table, fileName: delivery.fileName };
  const filterReaders = filters.map((filter) => filterReader(filter, origin));
  const readTime = timeReader(definition, delivery, origin);
  const readProduct = productReader(definition, origin);
  const attributeReaders = Object.values(attributes).map((attribute) => attributeReader(attribute, origin));
  const measureReaders = Object.entries(definition.measures).map(([name, measure]) =>
    measureReader(name, measure, format, origin),
  );
  const readRowId = rowIdReader(definition.rowId, origin);
  return (cells, line) => {
    for (const passes of filterReaders) if (!passes(cells)) return undefined;
    const { first, last } = readTime(cells);
    return {
      line,
      product: readProduct(cells),
      time: first,
      last,
      attributes: attributeReaders.map((read) => read(cells)),
      measures: measureReaders.map((read) => read(cells)),
      rowId: readRowId(cells),
    };
  };
}

/**
 * The facts of a file, in chunks, any of which may be empty. Bad rows are only reported: the caller holds them against
 * `allowBadRows`. A file that cannot be read at all, or is ambiguous, throws a `Problem`, perhaps after some chunks.
 */
export function readFacts(
  path: string,
  definition: FeedDefinition,
  delivery: Delivery = {},
): AsyncGenerator<FactChunk> {
  return mapRows(
    () => readTable(path, columnsOf(definition), definition.format),
    (table) => factMapper(definition, delivery, table),
  );
}
