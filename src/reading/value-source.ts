import { type Cell, cellText, isBlank } from './cell.ts';
import { findColumn } from './column-names.ts';
import { matchFileName } from './file-name.ts';
import { excerpt } from './problems.ts';
import type { ColumnRequest, Table } from './table.ts';
import { BadValue } from './values/bad-value.ts';

/** Where a value comes from: one of `column`, `constant`, `fileName` and `sheetName`. */
export interface ValueSource {
  column?: string;
  /** What the column was called before: says that a change to a feed only follows the source's new name for it. */
  renamedFrom?: string;
  /** One value for every row. */
  constant?: string;
  /** A pattern for the name of the file, in which `{value}` marks the value. */
  fileName?: string;
  /** Takes the name of the row's sheet. */
  sheetName?: boolean;
  /** Lets a file lack the column. */
  optional?: boolean;
  /** Stands in for an empty value. */
  default?: string;
  /** Replacements for some values. */
  values?: Record<string, string>;
}

/** The table that a row is from, and the name that its file was delivered under. */
export interface Origin {
  table: Table;
  fileName?: string | undefined;
}

export type RowReader<Value> = (row: Cell[]) => Value;

/** A plain string names a column. */
export const asSource = (source: string | ValueSource): ValueSource =>
  typeof source === 'string' ? { column: source } : source;

export function requestFor(
  sources: readonly (string | ValueSource)[],
): Required<Pick<ColumnRequest, 'required' | 'optional'>> {
  const columns = (areOptional: boolean) =>
    sources
      .map(asSource)
      .flatMap(({ column, optional = false }) => (column && optional === areOptional ? [column] : []));
  return { required: columns(false), optional: columns(true) };
}

/** How typed text is compared with a value in a definition. */
export const comparable = (cell: Cell): string => cellText(cell).trim().normalize('NFKC').toLowerCase();

function fixedCell({ constant, fileName, sheetName }: ValueSource, origin: Origin): Cell {
  if (fileName !== undefined) return matchFileName(fileName, origin.fileName).value;
  return sheetName ? origin.table.sheet : constant;
}

export function cellReader(given: string | ValueSource, origin: Origin): RowReader<Cell> {
  const source = asSource(given);
  const position = source.column === undefined ? -1 : findColumn(origin.table.columns, source.column);
  const fixed = fixedCell(source, origin);
  const read: RowReader<Cell> = position < 0 ? () => fixed : (row) => row[position];
  if (source.default === undefined && !source.values) return read;
  const replacements = new Map(Object.entries(source.values ?? {}).map(([from, to]) => [comparable(from), to]));
  return (row) => {
    const cell = read(row);
    return replacements.get(comparable(cell)) ?? (isBlank(cell) ? source.default : cell);
  };
}

/** Reads a value from rows with `parse`, and adds the column and its content to a `BadValue` that it throws. */
export function valueReader<Value>(
  source: string | ValueSource,
  origin: Origin,
  parse: (cell: Cell) => Value,
): RowReader<Value> {
  const read = cellReader(source, origin);
  return (row) => {
    const cell = read(row);
    try {
      return parse(cell);
    } catch (error) {
      if (error instanceof BadValue)
        error.found ??= { column: asSource(source).column, value: excerpt(cellText(cell)) };
      throw error;
    }
  };
}
