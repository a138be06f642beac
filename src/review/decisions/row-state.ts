import type { Caller } from '../../auth/caller.ts';
import type { ReviewCause } from '../../cleanup/requeue.ts';
import { SOURCE_ROW, type SourceRow } from '../../cleanup/source-row.ts';
import type { Candidate } from '../../matching/index.ts';
import { sql, type Transaction } from '../../platform/database/database.ts';
import { notFound, Problem } from '../../platform/problem.ts';
import type { KeyedDecision } from './decisions.dto.ts';
import type { Outcome } from './outcome.ts';

/** A source row as a decision finds it. */
export interface RowState extends SourceRow, Outcome {
  status: string;
  /** The product that it points to. */
  masterId: string | null;
  candidates: Candidate[];
  cause: ReviewCause | null;
  revision: number;
  decidedBy: string | null;
  decidedByKeyId: number | null;
  /** The decision that its outcome comes from. */
  outcomeOf: number | null;
  /** Whether that decision created the gold row that it points to. */
  isCreated: boolean;
}

export async function readRowStates(tx: Transaction, keys: string[]): Promise<RowState[]> {
  const rows = await tx.rows<RowState>(sql`
    select ${SOURCE_ROW}, product.status, product.master_id as "masterId", coalesce(candidates, '[]') as candidates, cause,
      coalesce(decision.id, 0) as revision, actor as "decidedBy", actor_key_id as "decidedByKeyId",
      outcome_of as "outcomeOf", verdict, surviving_key(decision.gold_key) as "goldKey",
      array(select surviving_key(unnest(rejected))) as rejected,
      product.status = 'confirmed'
        and exists (select from decision created where created.id = decision.outcome_of and created.action = 'create') as "isCreated"
    from product
    left join product_match on product_match.product_key = key
    left join latest_decision decision on decision.product_key = key
    left join review_queue on review_queue.product_key = key
    where key = any(${keys})`);
  const byKey = new Map(rows.map((row) => [row.key, row]));
  return keys.map((key) => {
    const row = byKey.get(key);
    if (!row) throw notFound(`product with the key ${key}`);
    if (row.status !== 'gold' && row.status !== 'none') return row;
    throw new Problem('invalid', 'not-a-source-row', `${key} is not a source’s row, so there is nothing to decide.`);
  });
}

/** Refuses a decision that would overrule one that its author may not have seen. */
export function refuseConflict(row: RowState, decision: KeyedDecision, namedKey: string | null, caller: Caller): void {
  const { key, revision, decidedBy } = row;
  if (decision.revision === revision) return;
  if (decision.revision === undefined && !overrulesAnother(row, decision, namedKey, caller)) return;
  const what = decidedBy === null ? `${key} has no decisions` : `${decidedBy} has decided on ${key}`;
  throw new Problem(
    'conflict',
    'already-decided',
    `${what}. Look at it again, and send revision ${revision} to go ahead.`,
    {
      key,
      revision,
      decidedBy,
    },
  );
}

function overrulesAnother(row: RowState, { action }: KeyedDecision, namedKey: string | null, caller: Caller): boolean {
  if (row.outcomeOf === null || row.decidedByKeyId === caller.keyId) return false;
  // Whoever left the row in the queue left it for others to finish.
  return row.cause === null || action === 'undo' || (namedKey !== null && row.rejected.includes(namedKey));
}
