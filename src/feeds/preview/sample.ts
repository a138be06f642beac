import { Problem } from '../../platform/problem.ts';
import type { Cell } from '../../reading/cell.ts';
import { ALL_SHEETS, type ReadingOptions } from '../../reading/options.ts';
import { readTable } from '../../reading/read-table.ts';
import type { Table } from '../../reading/table.ts';

const SAMPLE_ROWS = 5000;

/** A setting that a suggestion may propose where a load would stop and ask. */
function proposalFor({ details }: Problem): { format: ReadingOptions; note: string } | undefined {
  const rows = Number(details.rowsToLeaveOut);
  switch (details.setting) {
    case 'format.sheets':
      return {
        format: { sheets: [ALL_SHEETS] },
        note: 'Several sheets hold data, and all will be read. Check format.sheets.',
      };
    case 'format.skipRows':
      return { format: { skipRows: rows }, note: 'The first row looks like totals, and will be left out.' };
    case 'format.footerRows':
      return { format: { footerRows: rows }, note: 'The last row looks like totals, and will be left out.' };
    default:
      return undefined;
  }
}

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
    const proposal = error instanceof Problem && proposalFor(error);
    if (!proposal) throw error;
    return readSample(path, { ...format, ...proposal.format }, [...notes, proposal.note]);
  }
}
