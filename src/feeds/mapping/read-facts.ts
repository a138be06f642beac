import { columnOf, keepRows, readColumns } from '../../reading/columns.ts';
import { type ChunkMapper, mapChunks } from '../../reading/map-chunks.ts';
import { readTable } from '../../reading/read-table.ts';
import type { ColumnRequest, Table } from '../../reading/table.ts';
import { requestFor } from '../../reading/value-source.ts';
import type { FeedDefinition } from '../definition.ts';
import type { Delivery, FactChunk, Facts } from './facts.ts';
import { attributeReader, filterReader, measureReader, rowIdReader } from './fields.ts';
import { productReader } from './products.ts';
import { refusingSubtotals } from './subtotals.ts';
import { timeReader } from './times.ts';

export function columnsOf(definition: FeedDefinition): ColumnRequest {
  const { product = {}, hints = {}, time, measures, attributes = {}, filters = [], rowId } = definition;
  const named = [product, measures, attributes, hints].flatMap((fields) => Object.values(fields));
  const sources = [time.column, time.clock, time.lastColumn, ...named, ...filters, rowId];
  const advice = 'Correct the definition or, if a file may lack the column, mark it as optional.';
  return { ...requestFor(sources.filter((source) => source !== undefined)), advice };
}

function factMapper(definition: FeedDefinition, delivery: Delivery, table: Table): ChunkMapper<Facts> {
  const { format = {}, attributes = {}, filters = [], rowId } = definition;
  const origin = { table, fileName: delivery.fileName };
  const filterReaders = filters.map((filter) => filterReader(filter, origin));
  const readTimes = columnOf(timeReader(definition, delivery, origin));
  const readProducts = productReader(definition, origin);
  const attributeReaders = Object.values(attributes).map((attribute) => attributeReader(attribute, origin));
  const measureReaders = Object.entries(definition.measures).map(([name, measure]) =>
    columnOf(measureReader(name, measure, format, origin)),
  );
  const readRowIds = rowId === undefined ? undefined : columnOf(rowIdReader(rowId, origin));
  return (all, refuse) => {
    const kept = filters.length === 0 ? all : keepRows(all, (row) => filterReaders.every((passes) => passes(row)));
    return readColumns(kept, refuse, ({ rows, lines }) => ({
      rows,
      lines,
      times: readTimes(rows),
      products: readProducts(rows),
      attributes: attributeReaders.map((read) => read(rows)),
      measures: measureReaders.map((read) => read(rows)),
      rowIds: readRowIds?.(rows),
      filtered: all.rows.length - kept.rows.length,
    }));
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
  const chunks = mapChunks(
    () => readTable(path, columnsOf(definition), definition.format),
    (table) => factMapper(definition, delivery, table),
  );
  return refusingSubtotals(chunks, definition);
}
