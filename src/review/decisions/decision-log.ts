import type { Caller } from '../../auth/caller.ts';
import { sql, type Transaction } from '../../platform/database/database.ts';
import type { Action } from './decisions.dto.ts';
import type { Outcome } from './outcome.ts';

/** A decision, ready for the log. */
export interface Entry extends Outcome {
  key: string;
  action: Action;
  reason?: string;
  namedKey: string | null;
  previousId: number | null;
  /** For an undo: the decision that it takes back, and any earlier one that then holds again. */
  undoes?: number;
  restores?: number;
}

/** Appends decisions to the log, with a note of each for cleanup. */
export async function logDecisions(tx: Transaction, caller: Caller, entries: Entry[]): Promise<void> {
  const keys = entries.map(({ key }) => key);
  await tx.run(sql`update decision set is_latest = false where product_key = any(${keys}) and is_latest`);
  await tx.run(sql`
    insert into decision (
      id, product_key, action, named_key, actor, actor_key_id, reason, model_gold_key, model_loc,
      verdict, gold_key, rejected, outcome_of, previous_id)
    overriding system value
    select id, key, action, "namedKey", ${caller.name}, ${caller.keyId}, reason, match.gold_key, match.loc,
      verdict, "goldKey", rejected, case when action = 'undo' then restores else id end, "previousId"
    from (
      select nextval('decision_id_seq') as id, * from json_to_recordset(${JSON.stringify(entries)}) as entry (
        key bigint, action text, "namedKey" bigint, reason text,
        verdict text, "goldKey" bigint, rejected bigint[], restores int, "previousId" int)
    ) entry
    join product_match match on match.product_key = key`);
  await tx.run(sql`insert into cleanup_note (kind, product_key) select 'decision', unnest(${keys}::bigint[])`);
}
