import { type Cell, cellText, LongNumber, Timestamp } from '../cell.ts';
import { looseName, missingColumn } from '../column-names.ts';
import { LIMITS } from '../limits.ts';
import { tooDeep, tooManyColumns } from '../problems.ts';
import { type BadRow, type ColumnRequest, type RowChunk, type Table, wantedColumns } from '../table.ts';

/** A row of JSON, or a nested value in Parquet. */
export type NestedRecord = Record<string, unknown>;

export interface RecordChunk {
  records: NestedRecord[];
  lines: number[];
  bad: BadRow[];
  progress: number;
}

const REMEMBERED_NAMES = 10_000;
const SAMPLED_RECORDS = 5000;
const looseNames = new Map<string, string>();

export const isRecord = (value: unknown): value is NestedRecord =>
  typeof value === 'object' &&
  value !== null &&
  !(Array.isArray(value) || value instanceof LongNumber || value instanceof Timestamp);

function member(record: NestedRecord, name: string, loose: string): unknown {
  if (Object.hasOwn(record, name)) return record[name];
  if (looseNames.size >= REMEMBERED_NAMES) looseNames.clear();
  for (const key in record) if (looseNames.getOrInsertComputed(key, looseName) === loose) return record[key];
  return undefined;
}

/**
 * Follows a dotted path, and gives undefined where it leads nowhere. In an array, a number picks one item, and a name
 * picks that member of every item.
 */
export function pathReader(path: string): (value: unknown, depth?: number) => unknown {
  const dot = path.indexOf('.');
  const step = dot < 0 ? path : path.slice(0, dot);
  const [loosePath, looseStep] = [looseName(path), looseName(step)];
  const readRest = dot < 0 ? (value: unknown) => value : pathReader(path.slice(dot + 1));
  const index = /^\d+$/.test(step) ? Number(step) : undefined;
  return function read(value, depth = 0): unknown {
    if (isRecord(value)) {
      if (dot < 0 || Object.hasOwn(value, path)) return member(value, path, loosePath);
      return readRest(member(value, step, looseStep));
    }
    if (!Array.isArray(value)) return value === null ? null : undefined;
    if (depth > LIMITS.nesting) throw tooDeep();
    if (index !== undefined) return readRest(value[index] ?? null);
    const items = value.map((item) => read(item, depth + 1));
    return items.length > 0 && items.every((item) => item === undefined)
      ? undefined
      : items.flat().filter((item) => item != null);
  };
}

function jsonText(value: unknown, depth: number): string {
  if (depth > LIMITS.nesting) throw tooDeep();
  if (Array.isArray(value)) return `[${value.map((item) => jsonText(item, depth + 1)).join(',')}]`;
  if (isRecord(value)) {
    const members = Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}:${jsonText(item, depth + 1)}`);
    return `{${members.join(',')}}`;
  }
  if (value instanceof LongNumber || typeof value === 'bigint') return cellText(toCell(value));
  return JSON.stringify(value instanceof Timestamp ? cellText(value) : (value ?? null));
}

/** An array or object becomes its JSON text. */
export function toCell(value: unknown): Cell {
  if (typeof value === 'string' || typeof value === 'number' || value == null) return value;
  if (value instanceof LongNumber || value instanceof Timestamp) return value;
  if (typeof value !== 'bigint') return jsonText(value, 0);
  const number = Number(value);
  return Number.isSafeInteger(number) ? number : new LongNumber(String(value));
}

function addPaths(record: NestedRecord, paths: Set<string>, prefix = '', depth = 0): void {
  if (depth > LIMITS.nesting) throw tooDeep();
  for (const [key, value] of Object.entries(record)) {
    if (isRecord(value)) addPaths(value, paths, `${prefix}${key}.`, depth + 1);
    else paths.add(prefix + key);
    if (paths.size > LIMITS.columns) throw tooManyColumns();
  }
}

async function allPaths(chunks: AsyncIterable<RecordChunk>, mostRecords: number): Promise<string[]> {
  const paths = new Set<string>();
  let count = 0;
  for await (const { records } of chunks) {
    for (const record of records) addPaths(record, paths);
    count += records.length;
    if (count >= mostRecords) break;
  }
  return [...paths];
}

/** Records may leave members out, so a column is missing only if no record of the file has it. */
async function firstMissing(chunks: AsyncIterable<RecordChunk>, names: readonly string[]): Promise<string | undefined> {
  let missing = names.map((name) => ({ name, read: pathReader(name) }));
  let hasRecords = false;
  for await (const { records } of chunks) {
    hasRecords ||= records.length > 0;
    missing = missing.filter(({ read }) => records.every((record) => read(record) === undefined));
    if (missing.length === 0) break;
  }
  return hasRecords ? missing[0]?.name : undefined;
}

/** The wanted columns, and any others that are not among them. */
export function withOthers(wanted: readonly string[], others: readonly string[]): string[] {
  const taken = new Set(wanted.map(looseName));
  return [...wanted, ...others.filter((name) => !taken.has(looseName(name)))];
}

/** Turns records into rows. It opens them more than once, since they have no header to tell their columns. */
export async function* readRecords(
  open: () => AsyncIterable<RecordChunk>,
  request: ColumnRequest,
  byPosition: boolean,
): AsyncGenerator<RowChunk> {
  const missing = await firstMissing(open(), request.required);
  if (missing !== undefined) {
    throw missingColumn({ columns: await allPaths(open(), SAMPLED_RECORDS) }, missing, request.advice);
  }
  const others = request.all ? await allPaths(open(), request.sample ? SAMPLED_RECORDS : Infinity) : [];
  const table: Table = { columns: withOthers(wantedColumns(request), others), byPosition };
  const readers = table.columns.map((column) => pathReader(column));
  for await (const { records, lines, bad, progress } of open()) {
    yield { table, rows: records.map((record) => readers.map((read) => toCell(read(record)))), lines, bad, progress };
  }
}
