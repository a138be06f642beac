import { Problem } from '../../platform/problem.ts';
import type { Cell } from '../../reading/cell.ts';
import { ALL_SHEETS, type ReadingOptions } from '../../reading/options.ts';
import { readTable } from '../../reading/read-table.ts';
import type { Table } from '../../reading/table.ts';

const SAMPLE_ROWS = 5000;

/** Settings that a suggestion may propose where a load would stop and ask. */
const PROPOSALS = new Map<unknown, { format: ReadingOptions; note: string }>([
  [
    'format.sheets',
    { format: { sheets: [ALL_SHEETS] }, note: 'Several sheets hold data, and all will be read. Check format.sheets.' },
  ],
  ['format.footerRows', { format: { footerRows: 1 }, note: 'The last row looks like totals, and will be left out.' }],
]);

export interface Sample {
  /** The cells of each named column. */
  columns: Map<string, Cell[]>;
  format: ReadingOptions;
  notes: string[];
}

async function firstRows(path: string, format: ReadingOptions): Promise<Sample['columns']> {
  const rows: Cell[][] = [];
  let table: Table | undefined;
  for await (const chunk of readTable(path, { required: [], all: true, sample: true }, format)) {
    table ??= chunk.table;
    if (chunk.table !== table || rows.length >= SAMPLE_ROWS) break;
    for (const row of chunk.rows) rows.push(row);
  }
  const columns = (table?.columns ?? []).map((name, position) => [name, rows.map((row) => row[position])] as const);
  return new Map(columns.filter(([name]) => name !== ''));
}

export async function readSample(path: string, format: ReadingOptions, notes: string[] = []): Promise<Sample> {
  try {
    return { columns: await firstRows(path, format), format, notes };
  } catch (error) {
    const proposal = error instanceof Problem && PROPOSALS.get(error.details.setting);
    if (!proposal) throw error;
    return readSample(path, { ...format, ...proposal.format }, [...notes, proposal.note]);
  }
}
