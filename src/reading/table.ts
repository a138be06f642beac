import type { Cell } from './cell.ts';
import { quoted } from './problems.ts';

/** The columns that a caller needs. Names are compared loosely, as `findColumn` does. */
export interface ColumnRequest {
  /** What to do about a file that lacks a required column. */
  advice?: string;
  required: readonly string[];
  optional?: readonly string[];
  /** Also wants every other column. */
  all?: boolean;
  /** The caller reads only the first rows, so columns that first appear later need not be looked for. */
  sample?: boolean;
}

/** A file, or one sheet of a workbook. */
export interface Table {
  /** The name of each cell in a row. */
  columns: readonly string[];
  sheet?: string;
  /** True where rows are counted and lines are not: in a JSON document and in Parquet. */
  byPosition?: boolean;
}

export interface Place extends Omit<Table, 'columns'> {
  line: number;
}

/** A row that cannot be read. */
export interface BadRow extends Place {
  /** Left out when the row as a whole is at fault. */
  column?: string;
  /** An excerpt of what was found. */
  value: string;
  /** What should have been there, as in "a number". */
  expected: string;
}

export interface RowChunk {
  /** The same object for all chunks of a table. Each table has at least one chunk, which may be empty. */
  table: Table;
  rows: Cell[][];
  /** Where each row starts: its line in text, its position in JSON or Parquet, its `sheetLine` in a workbook. */
  lines: number[];
  bad: BadRow[];
  /** The share of the file that has been read, from 0 to 1. */
  progress: number;
}

const LINES_PER_SHEET = 10_000_000;

/** Keeps lines unique in a workbook: row 7 is line 7 in the first sheet that is read, and 10000007 in the second. */
export const sheetLine = (sheetIndex: number, row: number) => sheetIndex * LINES_PER_SHEET + row;

export const placeIn = ({ sheet, byPosition }: Table, line: number): Place => ({ line, sheet, byPosition });

export function describePlace({ line, sheet, byPosition }: Place): string {
  if (sheet !== undefined) return `Sheet ${quoted(sheet)}, row ${line % LINES_PER_SHEET}`;
  return `${byPosition ? 'Row' : 'Line'} ${line}`;
}

export function describeBadRow(bad: BadRow): string {
  const column = bad.column === undefined ? '' : `, column ${quoted(bad.column)}`;
  const found = bad.value === '' ? 'nothing' : `"${bad.value}"`;
  return `${describePlace(bad)}${column}: found ${found}, but expected ${bad.expected}.`;
}

export const wantedColumns = ({ required, optional = [] }: ColumnRequest) => [...new Set([...required, ...optional])];
