import { DRAFT_COLUMNS, type Draft } from '../../master/writing/drafts.ts';
import { saveDrafts } from '../../master/writing/revise-master.ts';
import { sql, type Transaction } from '../../platform/database/database.ts';

/**
 * Takes the gold rows that these undone decisions created out of the master again, or the model would match to them.
 * One that another decision, an alias, a merge or an episode has come to rely on stays.
 */
export async function withdrawCreated(tx: Transaction, actor: string, decisionIds: number[]): Promise<void> {
  if (decisionIds.length === 0) return;
  const unused = await tx.rows<Draft>(sql`
    select ${DRAFT_COLUMNS} from decision join product on product.key = named_key
    where decision.id = any(${decisionIds}) and action = 'create' and state = 'live'
      and not exists (select from latest_decision where gold_key = product.key)
      and not exists (select from series_alias where series_key = product.key and revoked_at is null)
      and not exists (select from product duplicate where merged_into = product.key)
      and not exists (select from product part where series_key = product.key and series_key <> key and state = 'live')`);
  if (unused.length === 0) return;
  const drafts = unused.map((draft): Draft => ({ ...draft, state: 'withdrawn' }));
  await saveDrafts(tx, { actor, reason: 'Its creation was undone' }, drafts);
}
