import { type Cell, cellText, isBlank } from '../cell.ts';
import { looseName } from '../column-names.ts';
import { LIMITS } from '../limits.ts';
import type { ReadingOptions } from '../options.ts';
import { type ColumnRequest, wantedColumns } from '../table.ts';

/** Rows of text or of a sheet, before their header is known. */
export interface Grid {
  rows: Cell[][];
  lines: number[];
}

export interface Header {
  line: number;
  columns: string[];
  /** How many of the wanted columns it names. */
  found: number;
  /** How much the rows from it on look like one table. */
  tidiness: number;
}

const filledCount = (row: Cell[]) => row.reduce<number>((count, cell) => count + (isBlank(cell) ? 0 : 1), 0);
const isName = (cell: Cell) => isBlank(cell) || (typeof cell === 'string' && /\p{L}/u.test(cell));

/** Orders headers from the likeliest. */
export const compareHeaders = (one: Header, other: Header) => other.found - one.found || other.tidiness - one.tidiness;

/**
 * The first row that names the most wanted columns. Where none is named, it is the first row that is about as wide as
 * the table, which title rows are not.
 */
export function findHeader(grid: Grid, request: ColumnRequest, options: ReadingOptions): Header | undefined {
  const { columns, headerRow: headerLine } = options;
  if (columns)
    return findHeader({ rows: [columns, ...grid.rows], lines: [0, ...grid.lines] }, request, { headerRow: 0 });
  const wanted = wantedColumns(request).map(looseName);
  const filled = grid.rows
    .slice(0, Math.max(LIMITS.headerSearchRows, headerLine ?? 0))
    .map((row, index) => ({ row, line: grid.lines[index]!, filled: filledCount(row) }))
    .filter((candidate) => candidate.filled > 0);
  const usualWidth = filled.map((candidate) => candidate.filled).sort((a, b) => a - b)[filled.length >> 1] ?? 0;
  const candidates = filled
    .filter(({ line }) => line === (headerLine ?? line))
    .map((candidate) => {
      const names = new Set(candidate.row.map((cell) => looseName(cellText(cell))));
      const isWide = candidate.filled >= usualWidth;
      const likeness =
        Number(isWide) + Number(isWide && candidate.row.filter(isName).length * 2 > candidate.row.length);
      return { ...candidate, found: wanted.filter((name) => names.has(name)).length, likeness };
    });
  const [best] = candidates.toSorted((one, other) => other.found - one.found || other.likeness - one.likeness);
  if (!best) return undefined;
  const alike = filled.filter(({ row, line }) => line >= best.line && row.length === best.row.length).length;
  return {
    line: best.line,
    columns: best.row.map((cell) => cellText(cell).trim()),
    found: best.found,
    tidiness: best.filled > 1 ? alike + best.filled / LIMITS.columns : 0,
  };
}
