import { isDeepStrictEqual } from 'node:util';
import type { MasterRecord } from '../matching/master-record.ts';
import { CODE_PREFIX } from './master-file-mapping.ts';

// A record seen as the columns of a master file, which are the unit of an edit, a conflict and an undo.

export type ColumnValue = string | number | string[];

export interface ColumnChange {
  column: string;
  before: ColumnValue | null;
  after: ColumnValue | null;
}

/** The standard columns but `id`, in the order of an export. */
export const FIELD_OF_COLUMN = new Map<string, Exclude<keyof MasterRecord, 'id' | 'codes' | 'attributes'>>([
  ['kind', 'kind'],
  ['title', 'title'],
  ['series_id', 'seriesId'],
  ['season', 'season'],
  ['episode_number', 'episodeNumber'],
  ['episode_title', 'episodeTitle'],
  ['year', 'year'],
  ['air_date', 'airDate'],
  ['original_title', 'originalTitle'],
  ['aliases', 'aliases'],
  ['version_of', 'versionOf'],
]);

/** The columns but `id` in which the record has a value. */
export function columnsOf(record: MasterRecord): Map<string, ColumnValue> {
  const columns = new Map<string, ColumnValue>();
  for (const [column, field] of FIELD_OF_COLUMN) if (record[field] !== undefined) columns.set(column, record[field]);
  for (const [authority, code] of Object.entries(record.codes ?? {})) columns.set(CODE_PREFIX + authority, code);
  for (const [name, value] of Object.entries(record.attributes ?? {})) columns.set(name, value);
  return columns;
}

/** How `wanted` differs from `current`: in the given columns, or else in any. */
export function changesBetween(current: MasterRecord, wanted: MasterRecord, among?: Iterable<string>): ColumnChange[] {
  const [before, after] = [columnsOf(current), columnsOf(wanted)];
  return [...(among ?? new Set([...before.keys(), ...after.keys()]))]
    .map((column) => ({ column, before: before.get(column) ?? null, after: after.get(column) ?? null }))
    .filter((change) => !isDeepStrictEqual(change.before, change.after));
}

export function withChanges(record: MasterRecord, changes: Omit<ColumnChange, 'before'>[]): MasterRecord {
  const columns = new Map<string, ColumnValue | null>(columnsOf(record));
  for (const { column, after } of changes) columns.set(column, after);
  const changed: Record<string, unknown> & Pick<MasterRecord, 'codes' | 'attributes'> = { id: record.id };
  for (const [column, value] of columns) {
    const field = FIELD_OF_COLUMN.get(column);
    if (value === null) continue;
    if (field) changed[field] = value;
    else if (!column.startsWith(CODE_PREFIX)) changed.attributes = { ...changed.attributes, [column]: String(value) };
    else changed.codes = { ...changed.codes, [column.slice(CODE_PREFIX.length)]: String(value) };
  }
  return changed as unknown as MasterRecord;
}

/** A value as a master file writes it. */
export function cellOf(value: ColumnValue | null | undefined): string {
  if (!Array.isArray(value)) return String(value ?? '');
  const isAmbiguous = value.some((alias) => alias.includes('|') || alias.startsWith('['));
  return isAmbiguous ? JSON.stringify(value) : value.join('|');
}
