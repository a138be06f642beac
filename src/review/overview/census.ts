import { type Queryable, sql } from '../../platform/database/database.ts';
import type { Tally } from './overview.dto.ts';

/** The visible source rows of one status and LOC, for one measure. A row with several measures is counted under one. */
export interface Cell {
  status: string;
  loc: number;
  measure: string | null;
  rows: number;
  amount: number;
}

export function takeCensus(snapshot: Queryable): Promise<Cell[]> {
  return snapshot.rows(sql`
    select status, loc, measure, sum(rows)::int as rows, sum(amount)::float8 as amount
    from review_census join feed_audience using (feed_id)
    where members > 0 group by measure, status, loc order by measure`);
}

export const sumOf = (cells: Cell[], valueOf: (cell: Cell) => number): number =>
  cells.reduce((sum, cell) => sum + valueOf(cell), 0);

export function tally(cells: Cell[]): Tally {
  const byMeasure = Map.groupBy(cells, ({ measure }) => measure);
  return {
    rows: sumOf(cells, ({ rows }) => rows),
    audience: [...byMeasure].map(([measure, alike]) => ({ measure, amount: sumOf(alike, ({ amount }) => amount) })),
  };
}
