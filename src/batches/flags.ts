import type { BatchFlag } from './batch.dto.ts';
import { sql, type Transaction } from '../platform/database/database.ts';
import { describePeriod, type VisibilityChange } from '../visibility/refold.ts';

export const COMPARED_BATCHES = 20;
export const FEWEST_COMPARED = 3;
/** How many times above the largest, or below the smallest, of the compared figures is far outside them. */
const FAR = 2;
const NAMED_PERIODS = 3;

export interface Figures {
  rows: number;
  totals: Record<string, string | null>;
}

const rowsIn = (slices: { facts: number }[]) => slices.reduce((rows, { facts }) => rows + facts, 0);
const written = (figure: number) => figure.toLocaleString('en');

function farOutside(figure: number, usual: number[]): string | undefined {
  const [least, most] = [Math.min(...usual), Math.max(...usual)];
  if (usual.length < FEWEST_COMPARED || least <= 0 || (figure >= least / FAR && figure <= most * FAR)) return undefined;
  return `${written(figure)}, where the last ${usual.length} batches had ${written(least)} to ${written(most)}`;
}

/** Compares a batch with those that the feed had last. */
export async function unusualFigures(
  tx: Transaction,
  feedId: number,
  batchId: number,
  { rows, totals }: Figures,
): Promise<BatchFlag[]> {
  const recent = await tx.rows<Figures>(sql`
    select loaded_rows::float8 as rows, totals from batch
    where feed_id = ${feedId} and id < ${batchId} and loaded_rows > 0 and status <> 'withdrawn'
    order by id desc limit ${COMPARED_BATCHES}`);
  const size = farOutside(
    rows,
    recent.map((batch) => batch.rows),
  );
  if (size) return [{ code: 'unusual-size', message: `Its rows number ${size}.` }];
  return Object.entries(totals).flatMap(([name, total]) => {
    const usual = recent.map((batch) => Number(batch.totals[name] ?? NaN)).filter(Number.isFinite);
    const far = farOutside(Number(total), usual);
    return far ? [{ code: 'unusual-total', message: `Its total of "${name}" is ${far}.` } as const] : [];
  });
}

/** What a batch did to earlier ones that its sender may not have meant. */
export function overlapFlags({ shown, hidden, differing }: VisibilityChange, batchId: number): BatchFlag[] {
  const flags: BatchFlag[] = [];
  const own = differing.filter((slice) => slice.batchId === batchId);
  if (own.length > 0) {
    const periods = own.slice(0, NAMED_PERIODS).map(describePeriod).join(', ');
    const more = own.length > NAMED_PERIODS ? ` and ${own.length - NAMED_PERIODS} more` : '';
    flags.push({ code: 'history-differs', message: `Skipped periods differ from what is loaded: ${periods}${more}.` });
  }
  if (rowsIn(hidden) > rowsIn(shown) * FAR) {
    const message = `It replaced ${written(rowsIn(hidden))} rows with ${written(rowsIn(shown))}.`;
    flags.push({ code: 'replaced-more', message });
  }
  return flags;
}

/** A file that is loaded again for another period may have been sent by mistake. */
export async function sameFileFlags(tx: Transaction, batchId: number): Promise<BatchFlag[]> {
  const others = await tx.column<number>(sql`
    select other.id from batch own join batch other using (feed_id, signature)
    where own.id = ${batchId} and other.id <> own.id and other.counted_rows > 0 and own.sender_id is null
      and (other.starts_at, other.ends_at) <> (own.starts_at, own.ends_at)`);
  return others
    .slice(0, 1)
    .map((id) => ({ code: 'same-file', message: `Batch ${id} is the same file, for another period.` }));
}
