import { isDeepStrictEqual } from 'node:util';
import { chunksOf } from '../../platform/database/cursor.ts';
import { sql, type Transaction } from '../../platform/database/database.ts';
import { defineTask } from '../../platform/threads/task.ts';
import { type ColumnChange, columnsOf, withChanges } from '../record-columns.ts';
import { addDrafts, type Draft, DRAFT_COLUMNS } from '../writing/drafts.ts';
import { reviseMaster } from '../writing/revise-master.ts';
import { refuseIfBuiltOn } from './request-undo.ts';

/** Takes back what an import did, except where a reviewer has built on it since. */
export default defineTask(import.meta.url, (id: number, { database }) =>
  database.transaction(async (tx) => {
    const undoing = await tx.first<{ revision: number | null; actor: string }>(sql`
      select revision, undone_by as actor from master_import where id = ${id} and status = 'undoing' for update`);
    if (!undoing) return;
    const { revision, actor } = undoing;
    let kept = 0;
    await reviseMaster(tx, { actor, reason: `Undo of import ${id}` }, async () => {
      // An import that was running when the undo was asked for may have ended since.
      await refuseIfBuiltOn(tx, revision);
      kept = (await draftWithdrawals(tx, id, revision)) + (await draftFormerValues(tx, id, revision));
    });
    await tx.run(sql`
      update master_import set status = 'undone', undone_at = clock_timestamp(), kept = ${kept} where id = ${id}`);
  }),
);

async function draftWithdrawals(tx: Transaction, id: number, revision: number | null): Promise<number> {
  const added = sql`
    from product where revision >= ${revision} and not made_up and (added_in = ${revision}
      or key in (select key from master_import_change where import_id = ${id} and outcome = 'added'))`;
  const withdrawn = await tx.run(sql`
    insert into gold_draft (key, record, is_part, state)
    select key, record, series_key <> key, 'withdrawn' ${added} and state = 'live' and edited = '{}'
      and key not in (select merged_into from product where merged_into is not null and state = 'merged')`);
  return (await tx.one<{ rows: number }>(sql`select count(*)::int as rows ${added}`)).rows - withdrawn;
}

async function draftFormerValues(tx: Transaction, id: number, revision: number | null): Promise<number> {
  let kept = 0;
  const updated = sql`
    select ${DRAFT_COLUMNS}, changes, before -> 'edited' as "editedBefore"
    from master_import_change join product using (key)
    join product_history on product_key = key and (after ->> 'revision')::int = ${revision}
    where import_id = ${id} and outcome = 'updated'`;
  for await (const rows of chunksOf<Draft & { changes: ColumnChange[]; editedBefore: string[] }>(tx, updated)) {
    const drafts = rows.map(({ changes, editedBefore, ...draft }) => {
      const current = columnsOf(draft.record);
      const reversals = changes
        .filter(({ column }) => !draft.edited.includes(column))
        .filter(({ column, after }) => isDeepStrictEqual(current.get(column) ?? null, after))
        .map(({ column, before }) => ({ column, after: before }));
      if (reversals.length < changes.length) kept++;
      // An edit that the import overwrote is an edit again.
      const edits = reversals.map(({ column }) => column).filter((column) => editedBefore.includes(column));
      return { ...draft, record: withChanges(draft.record, reversals), edited: [...draft.edited, ...edits] };
    });
    await addDrafts(tx, drafts);
  }
  return kept;
}
