import type { MasterRecord } from '../../matching/master-record.ts';
import { defuse } from '../../platform/csv.ts';
import type { Queryable } from '../../platform/database/database.ts';
import { Problem } from '../../platform/problem.ts';
import { BadValue } from '../../reading/values/bad-value.ts';
import { CODE_PREFIX, goldkeyName, masterMapper, STANDARD_COLUMNS } from '../master-file-mapping.ts';
import { cellOf, changesBetween, FIELD_OF_COLUMN, withChanges } from '../record-columns.ts';
import { resolveId, resolveLiveId } from '../resolve-id.ts';
import type { Draft } from '../writing/drafts.ts';
import { readDraft } from './read-drafts.ts';
import type { GoldFields } from './upkeep.dto.ts';

const LONGEST_NAME = 200;

const invalid = (message: string) => new Problem('invalid', 'invalid', message);

function namedCells(group: 'codes' | 'attributes', values: Record<string, unknown> = {}): [string, string][] {
  return Object.entries(values).map(([name, value]) => {
    const column = group === 'codes' ? CODE_PREFIX + name : name;
    const isPlain =
      name !== '' && name === name.trim() && name.length <= LONGEST_NAME && goldkeyName(column) === column;
    const isTaken = STANDARD_COLUMNS.includes(column) || name.startsWith(CODE_PREFIX);
    if (!isPlain || isTaken) throw invalid(`"${name.slice(0, LONGEST_NAME)}" cannot be a name in ${group}.`);
    if (value === null || typeof value === 'string' || typeof value === 'number') return [column, cellOf(value)];
    throw invalid(`${group}.${name} must be a text.`);
  });
}

/** Reads values as a row of a master file, so that an edit can store nothing that an import could not. */
export function readCells(cells: [column: string, text: string][]): MasterRecord {
  const table = { columns: cells.map(([column]) => defuse(column)) };
  const row = cells.map(([, text]) => defuse(text));
  try {
    return masterMapper({ table }, {})(row, 1)!;
  } catch (error) {
    throw error instanceof BadValue ? invalid(`${error.found?.column} must be ${error.expected}.`) : error;
  }
}

/** The draft with a reviewer's fields. The columns that they change are marked, for imports to leave alone. */
export function withFields(draft: Draft, fields: GoldFields): Draft {
  const cells: [string, string][] = [
    ...namedCells('codes', fields.codes),
    ...namedCells('attributes', fields.attributes),
  ];
  for (const [column, field] of FIELD_OF_COLUMN) {
    if (fields[field] !== undefined) cells.push([column, cellOf(fields[field])]);
  }
  const columns = cells.map(([column]) => column);
  const changes = changesBetween(draft.record, readCells(cells), columns);
  const edited = [...new Set([...draft.edited, ...changes.map(({ column }) => column)])];
  return { ...draft, record: withChanges(draft.record, changes), edited };
}

/** Refuses a series or a work that the master lacks, and a product that would be a version of itself. */
export async function checkLinks(database: Queryable, record: MasterRecord, before?: MasterRecord): Promise<void> {
  const { id, seriesId, versionOf } = record;
  if (seriesId !== undefined && seriesId !== id && seriesId !== before?.seriesId)
    await resolveLiveId(database, seriesId);
  if (versionOf === undefined || versionOf === before?.versionOf) return;
  await resolveLiveId(database, versionOf);
  const works = new Set([versionOf]);
  for (const workId of works) {
    const work = await resolveId(database, workId);
    if (work?.masterId === id) throw invalid(`"${id}" would be a version of itself.`);
    const original = work && (await readDraft(database, work.masterId)).record.versionOf;
    if (original !== undefined) works.add(original);
  }
}
