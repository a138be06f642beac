import type { ReactNode } from 'react';

export interface Column<Row> {
  head: string;
  cell: (row: Row) => ReactNode;
  /** Numbers are set flush right. `actions` also hides the heading from sight. */
  kind?: 'number' | 'actions' | 'nowrap';
  sorting?: { order: 'ascending' | 'descending' | undefined; toggle: () => void };
}

interface TableProps<Row> {
  label: string;
  rows: Row[];
  /** A column that is `false` is left out. */
  columns: (Column<Row> | false)[];
  keyOf?: (row: Row) => string | number;
  /** Rows of totals, cell by cell. */
  foot?: ReactNode[][];
}

export function Table<Row>({ label, rows, columns, keyOf, foot }: TableProps<Row>) {
  const shown = columns.filter((column) => column !== false);
  const cells = (contentOf: (column: Column<Row>, position: number) => ReactNode) =>
    shown.map((column, position) => (
      <td key={position} className={column.kind}>
        {contentOf(column, position)}
      </td>
    ));
  return (
    <div className="table" role="group" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {shown.map(({ head, kind, sorting }, position) => (
              <th key={position} scope="col" className={kind} aria-sort={sorting?.order}>
                {sorting ? <button onClick={sorting.toggle}>{head}</button> : <span>{head}</span>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, position) => (
            <tr key={keyOf?.(row) ?? position}>{cells(({ cell }) => cell(row))}</tr>
          ))}
        </tbody>
        {foot && (
          <tfoot>
            {foot.map((row, line) => (
              <tr key={line}>{cells((_, position) => row[position])}</tr>
            ))}
          </tfoot>
        )}
      </table>
    </div>
  );
}
