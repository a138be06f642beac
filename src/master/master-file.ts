import { isDeepStrictEqual } from 'node:util';
import type { MasterRecord } from '../matching/master-record.ts';
import { missingColumn } from '../reading/column-names.ts';
import { mapRows } from '../reading/map-rows.ts';
import { quoted, unreadable } from '../reading/problems.ts';
import { readTable } from '../reading/read-table.ts';
import { describeBadRow, describePlace, placeIn, type Table } from '../reading/table.ts';
import { requestFor } from '../reading/value-source.ts';
import { masterMapper, type MasterMapping, masterSources } from './master-file-mapping.ts';

export type { MasterMapping };

export interface MasterChunk {
  records: MasterRecord[];
  /** The line of each record. */
  lines: number[];
  /** The file's columns by Goldkey's names: standard ones such as `air_date`, `code:AUTHORITY`, and attributes. */
  columns: string[];
  /** The share of the file that has been read, from 0 to 1. */
  progress: number;
}

interface PlacedRecord {
  record: MasterRecord;
  table: Table;
  line: number;
}

async function* readRecords(path: string, mapping: MasterMapping, fileName: string | undefined) {
  const request = { ...requestFor(Object.values({ id: 'id', title: 'title', ...mapping.columns })), all: true };
  let columns: string[] = [];
  const chunks = mapRows<PlacedRecord>(
    () => readTable(path, request, mapping.format),
    (table) => {
      const map = masterMapper({ table, fileName }, mapping);
      const sources = masterSources(table, mapping);
      // A mapping may call these optional, but no row can do without them.
      for (const name of ['id', 'title']) if (!sources.has(name)) throw missingColumn(table, name);
      columns = [...new Set([...columns, ...sources.keys()])];
      return (cells, line) => ({ record: map(cells, line)!, table, line });
    },
  );
  for await (const { rows, bad, progress } of chunks) {
    const [fault] = bad;
    if (fault) throw unreadable('bad-row', describeBadRow(fault), { line: fault.line, column: fault.column });
    yield { rows, columns, progress };
  }
}

const placeOf = ({ table, line }: PlacedRecord) => describePlace(placeIn(table, line));

function conflict(first: PlacedRecord, repeat: PlacedRecord) {
  const fields = Object.keys({ ...first.record, ...repeat.record }) as (keyof MasterRecord)[];
  const field = fields.find((name) => !isDeepStrictEqual(first.record[name], repeat.record[name]));
  if (!field) return undefined;
  const column = field.replaceAll(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
  const earlier = placeOf(first).replace(/^./, (capital) => capital.toLowerCase());
  const message = `${placeOf(repeat)} repeats the id ${quoted(repeat.record.id)} of ${earlier}, but differs in ${column}.`;
  return unreadable('repeated-id', message, { line: repeat.line, column });
}

/** Most files are exported in the order of their ids, and such ids need no set to be known as new. */
class SeenIds {
  #ids: string[] | Set<string> = [];

  /** True if the id is new. */
  add(id: string): boolean {
    if (Array.isArray(this.#ids)) {
      const last = this.#ids.at(-1) ?? '';
      if (id.length === last.length ? id > last : id.length > last.length) return this.#ids.push(id) > 0;
      this.#ids = new Set(this.#ids);
    }
    return this.#ids.size < this.#ids.add(id).size;
  }
}

/** Repeated ids are rare, so a second reading is cheaper than keeping every record for the comparison. */
async function checkRepeats(chunks: ReturnType<typeof readRecords>, repeatedIds: Set<string>): Promise<void> {
  const firsts = new Map<string, PlacedRecord>();
  for await (const { rows } of chunks) {
    for (const row of rows.filter(({ record }) => repeatedIds.has(record.id))) {
      const problem = conflict(firsts.getOrInsert(row.record.id, row), row);
      if (problem) throw problem;
    }
  }
}

/**
 * The records of a master file in any format, each id once. There is at least one chunk, and any may be empty.
 * A fault anywhere in the file throws a `Problem`, perhaps after the last chunk: commit nothing before the end.
 */
export async function* readMasterFile(
  path: string,
  mapping: MasterMapping = {},
  fileName?: string,
): AsyncGenerator<MasterChunk> {
  const ids = new SeenIds();
  const repeatedIds = new Set<string>();
  for await (const { rows, columns, progress } of readRecords(path, mapping, fileName)) {
    const chunk: MasterChunk = { records: [], lines: [], columns, progress };
    for (const { record, line } of rows) {
      if (!ids.add(record.id)) {
        repeatedIds.add(record.id);
        continue;
      }
      chunk.records.push(record);
      chunk.lines.push(line);
    }
    yield chunk;
  }
  if (repeatedIds.size > 0) await checkRepeats(readRecords(path, mapping, fileName), repeatedIds);
}
