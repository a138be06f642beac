import { isDeepStrictEqual } from 'node:util';
import type { Caller } from '../../auth/caller.ts';
import { titleKeyOf } from '../../cleanup/matcher/title-key.ts';
import { lockSourceRows, settle } from '../../cleanup/settle.ts';
import { rawFieldsOf } from '../../cleanup/source-row.ts';
import { goldKeyOf } from '../../keys/natural-key.ts';
import { resolveLiveId } from '../../master/resolve-id.ts';
import { createGoldFromSource } from '../../master/upkeep/create.ts';
import { lockMaster } from '../../master/writing/revise-master.ts';
import { sql, type Transaction } from '../../platform/database/database.ts';
import { Problem } from '../../platform/problem.ts';
import { recordAs } from '../../products/record-as.ts';
import { type Entry, logDecisions } from './decision-log.ts';
import type { Action, KeyedDecision } from './decisions.dto.ts';
import { type Outcome, outcomeAfter, UNDECIDED } from './outcome.ts';
import { readRowStates, refuseConflict, type RowState } from './row-state.ts';
import { withdrawCreated } from './withdraw-created.ts';

const HISTORY_REASONS: Record<Action, string> = {
  confirm: 'Confirmed',
  reject: 'A candidate was rejected',
  absent: 'Marked absent from the master',
  create: 'A gold row was created from it',
  undo: 'A decision was undone',
};

const MOST_CREATIONS = 100;

const invalid = (message: string) => new Problem('invalid', 'invalid', message);
const withReason = (what: string, reason?: string) => (reason ? `${what}: ${reason}` : what);
const historyReasonOf = ({ action, reason }: Entry) => withReason(HISTORY_REASONS[action], reason);

/** Takes decisions on distinct rows. The rows change at once; the notes have cleanup rematch the rows of their titles. */
export async function decide(tx: Transaction, caller: Caller, decisions: KeyedDecision[]): Promise<void> {
  refuseMalformed(decisions);
  await takeLocks(tx, decisions);
  const rows = await readRowStates(
    tx,
    decisions.map(({ key }) => key),
  );
  await addMissingMatches(tx, rows);

  const entries: Entry[] = [];
  for (const [position, decision] of decisions.entries()) {
    const entry = await entryFor(tx, caller, rows[position]!, decision);
    if (entry) entries.push(entry);
  }
  await logDecisions(tx, caller, entries);
  await withdrawCreated(
    tx,
    caller.name,
    entries.flatMap(({ undoes }) => undoes ?? []),
  );
  for (const [reason, alike] of Map.groupBy(entries, historyReasonOf)) {
    await recordAs(tx, caller.name, reason);
    await settle(
      tx,
      alike.map(({ key }) => key),
    );
  }
}

function refuseMalformed(decisions: KeyedDecision[]): void {
  if (new Set(decisions.map(({ key }) => key)).size < decisions.length)
    throw invalid('Each row may be named only once.');
  if (decisions.filter(({ action }) => action === 'create').length > MOST_CREATIONS) {
    throw invalid(`One request may create at most ${MOST_CREATIONS} gold rows. For more, import a master file.`);
  }
  for (const { action, masterId, fields } of decisions) {
    if (masterId !== undefined && (action === 'absent' || action === 'undo'))
      throw invalid(`${action} takes no masterId.`);
    if (fields !== undefined && action !== 'create') throw invalid(`${action} takes no fields.`);
  }
}

/** The master comes first: an import may hold it for long, and other reviewers must not queue behind that wait. */
async function takeLocks(tx: Transaction, decisions: KeyedDecision[]): Promise<void> {
  if (!decisions.some(({ action }) => action === 'create')) {
    const undone = decisions.filter(({ action }) => action === 'undo').map(({ key }) => key);
    if (undone.length === 0) return lockSourceRows(tx);
    // Whether an undo changes the master is certain only under the lock, which going back to the savepoint gives up.
    await tx.run(sql`savepoint unlocked`);
    await lockSourceRows(tx);
    if (!(await tx.exists(sql`select from decision where product_key = any(${undone}) and action = 'create'`))) return;
    await tx.run(sql`rollback to unlocked`);
  }
  await lockMaster(tx);
  await lockSourceRows(tx);
}

/** A row can be decided before cleanup has come to it. */
async function addMissingMatches(tx: Transaction, rows: RowState[]): Promise<void> {
  const inferred = rows.filter(({ status }) => status === 'inferred');
  if (inferred.length === 0) return;
  await tx.run(sql`
    insert into product_match (product_key, authority, title_key)
    select * from unnest(
      ${inferred.map(({ key }) => key)}::bigint[],
      ${inferred.map(({ authority }) => authority)}::text[],
      ${inferred.map((row) => titleKeyOf(row.authority, rawFieldsOf(row)) ?? row.key)}::bigint[])`);
}

/** Nothing for a decision that is sent again, so that one undo still takes it back. */
async function entryFor(
  tx: Transaction,
  caller: Caller,
  row: RowState,
  decision: KeyedDecision,
): Promise<Entry | undefined> {
  const { key, action, masterId, fields, reason } = decision;
  let namedKey = action === 'confirm' || action === 'reject' ? await candidateKeyOf(tx, row, decision) : null;
  refuseConflict(row, decision, namedKey, caller);
  if (action === 'undo') return { key, action, reason, namedKey, ...(await undoOf(tx, row)) };
  if (action === 'create') {
    if (row.isCreated && (masterId ?? row.masterId) === row.masterId) return undefined;
    const author = { actor: caller.name, reason: withReason('Created from a source row', reason) };
    namedKey = (await createGoldFromSource(tx, author, key, { ...fields, masterId })).key;
  }
  const before: Outcome = { verdict: row.verdict, goldKey: row.goldKey, rejected: row.rejected };
  const outcome = outcomeAfter(before, action, namedKey);
  if (isDeepStrictEqual(outcome, before) && row.cause !== 'new-candidate') return undefined;
  return { key, action, reason, namedKey, ...outcome, previousId: row.outcomeOf };
}

async function candidateKeyOf(
  tx: Transaction,
  row: RowState,
  { action, masterId, revision }: KeyedDecision,
): Promise<string> {
  // Sent again after a lost answer, it would rule out the next candidate, which nobody has looked at.
  if (action === 'reject' && row.rejected.length > 0 && masterId === undefined && revision === undefined) {
    throw invalid(`A candidate of ${row.key} has been rejected already. Give the masterId of the next one to reject.`);
  }
  const offered = row.candidates.filter((candidate) => !row.rejected.includes(String(goldKeyOf(candidate.masterId))));
  const id = masterId ?? row.masterId ?? offered[0]?.masterId;
  if (id === undefined) throw invalid(`${row.key} has no candidate to ${action}. Give a masterId.`);
  return (await resolveLiveId(tx, id)).key;
}

async function undoOf(tx: Transaction, { key, outcomeOf }: RowState) {
  if (outcomeOf === null) throw new Problem('conflict', 'nothing-to-undo', `${key} has no decision to undo.`, { key });
  const earlier = await tx.first<Outcome & { restores: number; previousId: number | null }>(sql`
    select id as restores, previous_id as "previousId", verdict, gold_key as "goldKey", rejected
    from decision where id = (select previous_id from decision where id = ${outcomeOf})`);
  return { undoes: outcomeOf, ...(earlier ?? { ...UNDECIDED, previousId: null }) };
}
