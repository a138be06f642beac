import { recordMatchRates } from '../batches/match-rate.ts';
import { type Database, sql, type Transaction } from '../platform/database/database.ts';
import { defineTask } from '../platform/threads/task.ts';
import { recordAs } from '../products/record-as.ts';
import { currentMatcher } from './matcher/resident-matcher.ts';
import { NOTE_KINDS, NOTE_REASONS, type NoteKind } from './notes.ts';
import { plan } from './plan.ts';
import { rematch, storeMatches } from './rematch.ts';
import { lockSourceRows, settle } from './settle.ts';
import { drawSpotChecks } from './spot-checks.ts';

/** The rows of one step. A reviewer's decision waits at most for the writing of this many. */
const STEP_ROWS = 2000;

export type Step = 'idle' | 'advanced' | 'finished';

/**
 * One step of cleanup, in one transaction: it plans the most urgent notes, or visits some of their rows.
 * Steps follow one another under a lock and keep nothing in between, so any process can take the next.
 */
export default defineTask(import.meta.url, async (_: undefined, { database }) => {
  // Building the index takes long, and a process that has one need not wait for the lock meanwhile.
  if (await database.exists(sql`select from cleanup_note where planned and kind <> 'threshold'`))
    await currentMatcher(database);
  return database.transaction(async (tx): Promise<Step> => {
    await tx.lock('cleanup');
    const next = await tx.first<{ kind: NoteKind; planned: boolean }>(sql`
      select kind, bool_or(planned) as planned from cleanup_note
      group by kind order by array_position(${NOTE_KINDS}::text[], kind) limit 1`);
    if (!next) return 'idle';
    const hasMore = next.planned ? await visitRows(tx, database, next.kind) : (await plan(tx, next.kind)) > 0;
    if (hasMore) return 'advanced';
    await finish(tx, next.kind);
    return 'finished';
  });
});

/** Tells whether more rows are due. */
async function visitRows(tx: Transaction, database: Database, kind: NoteKind): Promise<boolean> {
  const keys = await tx.column<string>(sql`
    delete from cleanup_due
    where kind = ${kind} and position < (select min(position) from cleanup_due where kind = ${kind}) + ${STEP_ROWS}
    returning product_key`);
  if (kind === 'threshold') {
    await lockSourceRows(tx);
    await recordAs(tx, 'cleanup', NOTE_REASONS[kind]);
  } else {
    const current = await currentMatcher(database);
    const matches = await rematch(tx, current, keys);
    await lockSourceRows(tx);
    await storeMatches(tx, matches);
    await recordAs(tx, `model ${current.modelVersion}`, NOTE_REASONS[kind]);
  }
  await settle(tx, keys);
  return keys.length === STEP_ROWS;
}

/** The notes go with the last write that they called for: callers who wait are watching them. */
async function finish(tx: Transaction, kind: NoteKind): Promise<void> {
  // Not after a decision, or a reviewer could never empty the queue.
  if (kind !== 'decision' && kind !== 'alias' && kind !== 'master') {
    await lockSourceRows(tx);
    await drawSpotChecks(tx);
  }
  const cleaned = await tx.column<number>(sql`
    with done as (delete from cleanup_note where kind = ${kind} and planned returning batch_id),
    cleaned as (
      update batch set status = 'cleaned', cleaned_at = clock_timestamp()
      where id in (select batch_id from done) and status = 'loaded' returning id)
    insert into rebuild_note (kind, batch_id) select 'cleaned', id from cleaned returning batch_id`);
  await recordMatchRates(tx, cleaned);
}
