import { type Cell, cellText, isBlank } from '../cell.ts';
import { looseName } from '../column-names.ts';
import { LIMITS } from '../limits.ts';
import type { ReadingOptions } from '../options.ts';
import type { ColumnRequest } from '../table.ts';

/** Rows of text or of a sheet, before their header is known. */
export interface Grid {
  rows: Cell[][];
  lines: number[];
}

export interface Header {
  line: number;
  columns: string[];
  /** How many of the required columns it names. */
  found: number;
  /** How much the rows from it on look like one table. */
  tidiness: number;
}

const filledCount = (row: Cell[]) => row.reduce<number>((count, cell) => count + (isBlank(cell) ? 0 : 1), 0);
const isName = (cell: Cell) => isBlank(cell) || (typeof cell === 'string' && /\p{L}/u.test(cell));

/** Orders headers from the likeliest. */
export const compareHeaders = (one: Header, other: Header) => other.found - one.found || other.tidiness - one.tidiness;

/**
 * The first row that names the most required columns. Where none is named, it is the first row that is about as wide as
 * the table, which title rows are not.
 */
export function findHeader(grid: Grid, request: ColumnRequest, options: ReadingOptions): Header | undefined {
  const { columns, headerRow: headerLine } = options;
  if (columns)
    return findHeader({ rows: [columns, ...grid.rows], lines: [0, ...grid.lines] }, request, { headerRow: 0 });
  const wanted = [
    ...new Set((request.required.length > 0 ? request.required : (request.optional ?? [])).map(looseName)),
  ];
  const filled = grid.rows
    .slice(0, Math.max(LIMITS.headerSearchRows, headerLine ?? 0))
    .map((row, index) => ({ row, line: grid.lines[index]!, filled: filledCount(row) }))
    .filter((candidate) => candidate.filled > 0);
  const usualWidth = filled.map((candidate) => candidate.filled).sort((a, b) => a - b)[filled.length >> 1] ?? 0;
  let best: ((typeof filled)[number] & { found: number; likeness: number }) | undefined;
  for (const candidate of filled.filter(({ line }) => line === (headerLine ?? line))) {
    const { row } = candidate;
    const names = new Set(row.map((cell) => looseName(cellText(cell))));
    const found = wanted.filter((name) => names.has(name)).length;
    const isWide = candidate.filled >= usualWidth;
    const likeness = Number(isWide) + Number(isWide && row.filter(isName).length * 2 > row.length);
    if (!best || (found - best.found || likeness - best.likeness) > 0) best = { ...candidate, found, likeness };
    if (found > 0 && found === wanted.length) break;
  }
  if (!best) return undefined;
  const alike = filled.filter(({ row, line }) => line >= best.line && row.length === best.row.length).length;
  return {
    line: best.line,
    columns: best.row.map((cell) => cellText(cell).trim()),
    found: best.found,
    tidiness: best.filled > 1 ? alike + best.filled / LIMITS.columns : 0,
  };
}
