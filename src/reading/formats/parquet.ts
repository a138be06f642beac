import { createWriteStream } from 'node:fs';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { asyncBufferFromFile, type FileMetaData, parquetMetadataAsync, parquetScan, parquetSchema } from 'hyparquet';
import type { ParquetRowRange, SchemaTree } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { messageOf } from '../../platform/problem.ts';
import type { Cell } from '../cell.ts';
import { findColumn, missingColumn } from '../column-names.ts';
import { LIMITS } from '../limits.ts';
import { excerpt, pastLimit, tooDeep, tooManyColumns, unreadable } from '../problems.ts';
import { readBytes, type Source } from '../source.ts';
import { type ColumnRequest, type RowChunk, type Table, wantedColumns } from '../table.ts';
import { converterFor, durationConverters, PARSERS } from './parquet-types.ts';
import { pathReader, toCell, withOthers } from './records.ts';

const CHUNK_ROWS = 1000;
const PART_ROWS = 2 ** 17;
/** Each part of a row group reads the group's bytes again. */
const MOST_PARTS = 16;

/** A column of the table: a field of the file, or a path into one. */
interface Column {
  name: string;
  field: SchemaTree;
  path?: string;
}

const nameOf = (field: SchemaTree) => field.element.name;
const isStruct = ({ element, children }: SchemaTree) =>
  children.length > 0 && !element.logical_type && !element.converted_type;

function leafPaths(field: SchemaTree): string[] {
  if (!isStruct(field)) return [nameOf(field)];
  return field.children.flatMap(leafPaths).map((path) => `${nameOf(field)}.${path}`);
}

function hasPath(field: SchemaTree, path: string): boolean {
  if (isStruct(field)) return locate(field, path) !== undefined;
  const kind = field.element.logical_type?.type ?? field.element.converted_type;
  if (kind !== 'LIST') return field.children.length > 0 || kind === 'JSON';
  const [list] = field.children;
  return /^\d+(\.|$)/.test(path) || hasPath(list!.children.length === 1 ? list!.children[0]! : list!, path);
}

function locate({ children }: SchemaTree, name: string): Column | undefined {
  const named = (wanted: string) => children[findColumn(children.map(nameOf), wanted)];
  const whole = named(name);
  if (whole) return { name, field: whole };
  const [step, ...rest] = name.split('.');
  const [field, path] = [named(step!), rest.join('.')];
  return field && path && hasPath(field, path) ? { name, field, path } : undefined;
}

function chooseColumns(metadata: FileMetaData, request: ColumnRequest): Column[] {
  const schema = parquetSchema(metadata);
  const paths = schema.children.flatMap(leafPaths);
  if (paths.length > LIMITS.columns) throw tooManyColumns();
  if (paths.some((path) => path.split('.').length > LIMITS.nesting)) throw tooDeep();
  const missing = request.required.find((name) => !locate(schema, name));
  if (missing !== undefined) throw missingColumn({ columns: paths }, missing, request.advice);
  const names = withOthers(wantedColumns(request), request.all ? paths : []);
  return names.map((name) => locate(schema, name)).filter((column) => column !== undefined);
}

/** A row group is decoded whole, and a value takes at least eight bytes then, however well it was packed. */
function checkRowGroups(metadata: FileMetaData, fields: string[]): void {
  for (const group of metadata.row_groups) {
    const bytes = group.columns
      .flatMap(({ meta_data: column }) => (column && fields.includes(column.path_in_schema[0]!) ? [column] : []))
      .reduce((sum, column) => sum + Number(column.total_uncompressed_size) + 8 * Number(column.num_values), 0);
    if (bytes > LIMITS.rowGroupBytes) {
      throw pastLimit('A row group', LIMITS.rowGroupBytes, 'bytes', 'Write the file with smaller row groups.');
    }
  }
}

/** Writers put up to a million rows in a group, which is too many to decode at once. */
function inParts({ rowStart, rowEnd }: ParquetRowRange): ParquetRowRange[] {
  const size = Math.max(PART_ROWS, Math.ceil((rowEnd - rowStart) / MOST_PARTS));
  return Array.from({ length: Math.ceil((rowEnd - rowStart) / size) }, (_, part) => ({
    rowStart: rowStart + part * size,
    rowEnd: Math.min(rowStart + (part + 1) * size, rowEnd),
  }));
}

async function orDamaged<Value>(work: Promise<Value>): Promise<Value> {
  try {
    return await work;
  } catch (error) {
    throw unreadable('damaged-file', `The Parquet file is cut off or damaged: ${excerpt(messageOf(error))}.`);
  }
}

async function* readParquetFile(path: string, request: ColumnRequest): AsyncGenerator<RowChunk> {
  const file = await asyncBufferFromFile(path);
  const metadata = await orDamaged(parquetMetadataAsync(file));
  const columns = chooseColumns(metadata, request);
  const durations = durationConverters(metadata);
  const converters = new Map(
    [...new Set(columns.map(({ field }) => field))].map((field) => [
      field,
      converterFor(field) ?? durations.get(nameOf(field)),
    ]),
  );
  const fields = [...converters.keys()].map(nameOf);
  checkRowGroups(metadata, fields);
  const cellReaders = columns.map(({ field, path: inner }) => {
    const convert = converters.get(field) ?? ((value: unknown) => value);
    const follow = inner === undefined ? undefined : pathReader(inner);
    return (value: unknown) => toCell(follow ? follow(convert(value)) : convert(value));
  });
  const table: Table = { columns: columns.map(({ name }) => name), byPosition: true };
  const scan = await orDamaged(
    parquetScan({ file, metadata, columns: fields, compressors, parsers: PARSERS, utf8: false }),
  );
  for (const { rowStart, rowEnd } of scan.ranges.flatMap(inParts)) {
    const reads = columns.map(({ field }) => scan.readColumn({ column: nameOf(field), rowStart, rowEnd }));
    const values = await orDamaged(Promise.all(reads));
    for (let start = rowStart; start < rowEnd; start += CHUNK_ROWS) {
      const end = Math.min(start + CHUNK_ROWS, rowEnd);
      const rows: Cell[][] = [];
      for (let row = start - rowStart; row < end - rowStart; row++) {
        rows.push(cellReaders.map((read, position) => read(values[position]![row])));
      }
      const lines = rows.map((_, offset) => start + offset + 1);
      yield { table, rows, lines, bad: [], progress: end / Number(metadata.num_rows) };
    }
  }
  yield { table, rows: [], lines: [], bad: [], progress: 1 };
}

export async function* readParquet(source: Source, request: ColumnRequest): AsyncGenerator<RowChunk> {
  if (!source.compression) return yield* readParquetFile(source.path, request);
  // Parquet is read from its end, which a compressed stream cannot offer.
  await using folder = await mkdtempDisposable(join(tmpdir(), 'goldkey-'));
  const path = join(folder.path, 'unpacked.parquet');
  await pipeline(
    Readable.from(readBytes(source)).map(({ content }) => content),
    createWriteStream(path),
  );
  yield* readParquetFile(path, request);
}
