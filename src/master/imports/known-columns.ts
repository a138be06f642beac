import { type Queryable, sql } from '../../platform/database/database.ts';
import { looseName } from '../../reading/column-names.ts';
import type { MasterChunk } from '../master-file.ts';
import { columnsOf, withChanges } from '../record-columns.ts';

/** The columns of earlier imports. */
export const knownColumns = (database: Queryable): Promise<string[]> =>
  database.column(sql`select distinct unnest(columns) from master_import where status = 'imported' order by 1`);

/** Gives a code or an attribute the name that it has in the master, so that `Run Time` updates `run_time`. */
export async function* inKnownSpelling(
  chunks: AsyncIterable<MasterChunk>,
  known: string[],
): AsyncGenerator<MasterChunk> {
  for await (const chunk of chunks) {
    const absent = new Map(
      known.filter((name) => !chunk.columns.includes(name)).map((name) => [looseName(name), name]),
    );
    const renames = new Map<string, string>();
    for (const column of chunk.columns.filter((name) => !known.includes(name))) {
      const name = absent.get(looseName(column));
      if (name !== undefined) renames.set(column, name);
      absent.delete(looseName(column));
    }
    yield renames.size === 0 ? chunk : renamed(chunk, renames);
  }
}

function renamed(chunk: MasterChunk, renames: Map<string, string>): MasterChunk {
  const nameOf = (column: string) => renames.get(column) ?? column;
  const records = chunk.records.map((record) =>
    withChanges(
      { id: record.id, title: record.title },
      [...columnsOf(record)].map(([column, after]) => ({ column: nameOf(column), after })),
    ),
  );
  return { ...chunk, records, columns: chunk.columns.map(nameOf) };
}
