import type { Feed } from '../feeds/layout.ts';
import { sql, type Transaction } from '../platform/database/database.ts';
import { Problem } from '../platform/problem.ts';
import { DAY_MS } from '../reading/values/days.ts';
import { type Conflict, Fold, type Slice } from './fold.ts';
import { hull, microseconds, type Span } from './span.ts';
import { readSlices, readVisibleSlices, type StoredSlice } from './stored-slices.ts';

/** A reporting day reaches less than this far beyond the rows in it. */
const LONGEST_DAY = microseconds(2 * DAY_MS);

/** How what is visible must change to agree with the fold. */
export interface VisibilityChange {
  shown: Slice[];
  hidden: Slice[];
  conflicts: Conflict[];
  differing: Slice[];
}

/** Held by whoever works out and commits a change of the feed's visibility. */
export const lockVisibility = (tx: Transaction, { id }: Pick<Feed, 'id'>) => tx.lock(`visibility:${id}`);

function changeOf(slices: StoredSlice[], { visible, conflicts, differing }: Fold): VisibilityChange {
  const shown = slices.filter((slice) => !slice.isVisible && visible.has(slice));
  const hidden = slices.filter((slice) => slice.isVisible && !visible.has(slice));
  return { shown, hidden, conflicts, differing };
}

/** Folds all the batches of a feed. */
export async function refold(tx: Transaction, feed: Feed): Promise<VisibilityChange> {
  const slices = await readSlices(tx, feed, sql`true`);
  const standing = new Set(
    await tx.column<number>(sql`select id from batch where feed_id = ${feed.id} and status <> 'withdrawn'`),
  );
  const fold = new Fold(standing);
  for (const [batchId, own] of Map.groupBy(slices, (slice) => slice.batchId)) {
    if (standing.has(batchId)) fold.add({ rule: own[0]!.rule, slices: own });
  }
  return changeOf(slices, fold);
}

/** Folds in a batch that has just been loaded. Its cost does not grow with the feed, unless later batches are in. */
export async function foldIn(tx: Transaction, feed: Feed, batchId: number): Promise<VisibilityChange> {
  const { isLate } = await tx.one<{ isLate: boolean | null }>(
    sql`select max(id) > ${batchId} as "isLate" from batch where feed_id = ${feed.id} and loaded_at is not null`,
  );
  if (isLate) return refold(tx, feed);
  const slices = await readSlices(tx, feed, sql`b.id = ${batchId}`);
  const span = spanAtStake(slices);
  const earlier = span ? await readVisibleSlices(tx, feed, span) : [];
  const fold = new Fold(await standingShadows(tx, slices), earlier);
  if (slices[0]) fold.add({ rule: slices[0].rule, slices });
  return changeOf([...earlier, ...slices], fold);
}

/** The time in which earlier batches can matter to a new one. */
function spanAtStake(slices: StoredSlice[]): Span | undefined {
  const rule = slices[0]?.rule;
  if (rule === undefined || rule === 'append') return undefined;
  const { from, to } = hull(slices.map((slice) => (rule === 'reject' ? slice.reach : slice.claim)));
  return rule === 'skip' ? { from: from - LONGEST_DAY, to: to + LONGEST_DAY } : { from, to };
}

async function standingShadows(tx: Transaction, slices: Slice[]): Promise<Set<number>> {
  const ids = [...new Set(slices.flatMap(({ shadowedBy }) => shadowedBy))];
  if (ids.length === 0) return new Set();
  return new Set(await tx.column<number>(sql`select id from batch where id = any(${ids}) and status <> 'withdrawn'`));
}

export function describePeriod({ firstDay, lastDay, lane }: Slice): string {
  const days = firstDay === lastDay ? firstDay : `${firstDay} to ${lastDay}`;
  return lane === '{}' ? days : `${days} for ${lane}`;
}

/** Refuses a batch that is in conflict with another. */
export function checkOverlap({ conflicts }: VisibilityChange, batchId: number): void {
  const conflict = conflicts.find(({ earlier, later }) => earlier.batchId === batchId || later.batchId === batchId);
  if (!conflict) return;
  const { earlier, later, isPartial } = conflict;
  const [own, other] = later.batchId === batchId ? [later, earlier] : [earlier, later];
  const message = isPartial
    ? `This batch's rows for ${describePeriod(own)} overlap only a part of batch ${other.batchId}'s for ` +
      `${describePeriod(other)}, and a period is never split. Withdraw that batch, or send whole periods or windows.`
    : `Batch ${other.batchId} already covers ${describePeriod(other)}. Withdraw it, or set the feed's overlap to ` +
      '"replace" (the new rows supersede the old), "skip" (only new periods count) or "append" (the rows are added). ' +
      'If the files are for different markets or channels, name that attribute in sliceBy.';
  throw new Problem('conflict', 'overlap', message, { otherBatch: other.batchId });
}
