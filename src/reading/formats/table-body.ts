import { type Cell, cellText, isBlank } from '../cell.ts';
import { findColumn, missingColumn } from '../column-names.ts';
import { LIMITS } from '../limits.ts';
import type { ReadingOptions } from '../options.ts';
import { excerpt, quoted, tooManyColumns, unreadable } from '../problems.ts';
import { type ColumnRequest, describePlace, placeIn, type RowChunk, type Table } from '../table.ts';
import type { Grid, Header } from './header.ts';

export const TOTAL_WORD = '(grand |sub)?(totals?|sum|summe|gesamt|totaal|totale)';
export const TOTAL_LABEL = new RegExp(String.raw`^${TOTAL_WORD}:?( ?\(.*\))?$`, 'i');
/** A row of totals is looked for above this many notes, such as the name of the source. */
const MOST_NOTES = 20;

const isNote = (row: Cell[]) => row.filter((cell) => !isBlank(cell)).length === 1;
const isTotalLabel = (cell: Cell) => TOTAL_LABEL.test(cellText(cell).trim());

/** After a date or an id, a label counts only if it stands out: a column may say `Total` in any number of rows. */
function totalLabelIn(row: Cell[], rowsAbove: Cell[][]): Cell {
  const first = row.find((cell) => !isBlank(cell));
  if (isTotalLabel(first)) return first;
  if (rowsAbove.length === 0) return undefined;
  return row.find((cell, column) => isTotalLabel(cell) && !rowsAbove.some((above) => isTotalLabel(above[column])));
}

/** Picks the data rows from a grid: those under its header, without blank rows and footers. */
export class TableBody {
  readonly #table: Table;
  readonly #headerLine: number;
  readonly #footerRows: number | undefined;
  #rowsToSkip: number;
  #mayStartWithTotals: boolean;
  #width: number | undefined;
  /** The last rows so far, which may turn out to be the footer. */
  #held: Grid = { rows: [], lines: [] };

  constructor(header: Header, request: ColumnRequest, options: ReadingOptions, sheet?: string) {
    this.#table = { columns: header.columns, sheet };
    this.#headerLine = header.line;
    this.#footerRows = options.footerRows;
    this.#rowsToSkip = options.skipRows ?? 0;
    this.#mayStartWithTotals = options.skipRows === undefined && options.footerRows !== 0;
    if (header.columns.length > LIMITS.columns) throw tooManyColumns();
    const missing = request.required.find((name) => findColumn(header.columns, name) < 0);
    const advice =
      header.found === 0 ? 'If that is not its header, set format.headerRow or format.separator.' : request.advice;
    if (missing !== undefined) throw missingColumn(this.#table, missing, advice);
  }

  take(grid: Grid, progress: number): RowChunk {
    const { rows, lines } = this.#held;
    for (let index = 0; index < grid.rows.length; index++) {
      const row = grid.rows[index]!;
      const line = grid.lines[index]!;
      if (line <= this.#headerLine || row.every(isBlank) || this.#repeatsHeader(row)) continue;
      if (this.#rowsToSkip > 0) {
        this.#rowsToSkip--;
        continue;
      }
      if (this.#mayStartWithTotals) this.#refuseTotals(totalLabelIn(row, []), line, 'format.skipRows', 1);
      this.#mayStartWithTotals = false;
      rows.push(row);
      lines.push(line);
    }
    const released = Math.max(0, rows.length - (this.#footerRows ?? MOST_NOTES + 1));
    this.#held = { rows: rows.splice(released), lines: lines.splice(released) };
    return this.#chunk({ rows, lines }, progress);
  }

  finish(progress: number): RowChunk {
    if (this.#footerRows !== undefined) return this.#chunk({ rows: [], lines: [] }, progress);
    const { rows, lines } = this.#held;
    const lastFull = Math.max(
      0,
      rows.findLastIndex((row) => !isNote(row)),
    );
    for (let index = lastFull; index < rows.length; index++) {
      const label = totalLabelIn(rows[index]!, rows.slice(0, index));
      this.#refuseTotals(label, lines[index]!, 'format.footerRows', rows.length - index);
    }
    return this.#chunk(this.#held, progress);
  }

  #refuseTotals(label: Cell, line: number, setting: string, rowsToLeaveOut: number): void {
    if (label === undefined) return;
    const place = describePlace(placeIn(this.#table, line));
    const advice = `Set ${setting} to ${rowsToLeaveOut} to leave it out, or to 0 if it is data.`;
    throw unreadable(
      'ambiguous',
      `${place} says ${quoted(cellText(label).trim())} and may be a row of totals. ${advice}`,
      {
        setting,
        rowsToLeaveOut,
      },
    );
  }

  /** As in files that were joined end to end. */
  #repeatsHeader(row: Cell[]): boolean {
    const { columns } = this.#table;
    return (
      row[0] === columns[0] &&
      row.length === columns.length &&
      columns.every((name, position) => row[position] === name)
    );
  }

  #chunk({ rows, lines }: Grid, progress: number): RowChunk {
    const chunk: RowChunk = { table: this.#table, rows: [], lines: [], bad: [], progress };
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index]!;
      const line = lines[index]!;
      this.#width ??= this.#widthGiven(row);
      if (row.length === this.#width && (row.length <= this.#table.columns.length || isBlank(row.at(-1)))) {
        chunk.rows.push(row);
        chunk.lines.push(line);
      } else {
        const cause = row.length > this.#width ? ' (is there a separator in an unquoted value?)' : '';
        const expected = `${this.#table.columns.length} fields, not ${row.length}${cause}`;
        chunk.bad.push({ line, value: excerpt(row.map(cellText).join(' | ')), expected });
      }
    }
    return chunk;
  }

  /** Some programs end the header, or else every row, with a separator. */
  #widthGiven(firstRow: Cell[]): number {
    const { columns } = this.#table;
    const longer = firstRow.length > columns.length ? firstRow : columns;
    const differsByEnd = Math.abs(firstRow.length - columns.length) === 1 && isBlank(longer.at(-1));
    return differsByEnd ? firstRow.length : columns.length;
  }
}
