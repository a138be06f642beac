import type { MasterRecord } from '../../matching/master-record.ts';
import { chunksOf } from '../../platform/database/cursor.ts';
import { sql, type Transaction } from '../../platform/database/database.ts';
import { SERIES_ID_BY_MERGE } from '../exports/export-master.ts';
import { changesBetween, type ColumnChange, withChanges } from '../record-columns.ts';
import { addDrafts, type Draft, DRAFT_COLUMNS, newDraft } from '../writing/drafts.ts';
import type { ImportChange, ImportCounts } from './imports.dto.ts';
import type { StagedFile } from './stage-file.ts';

/** How many of the inserted rows the import's list of changes names. */
const LISTED_ADDITIONS = 1000;

interface KnownRow extends Draft {
  position: number;
  key: string;
  /** The row as the file has it. */
  listed: MasterRecord;
  seriesIdByMerge: string | null;
}

interface Comparison {
  draft?: Draft;
  outcomes: [ImportChange['outcome'], ColumnChange[]][];
}

function compare(row: KnownRow, columns: string[], overwrite: boolean): Comparison {
  const { record, state, madeUp, mergedInto, edited, listed, seriesIdByMerge } = row;
  // A row of another id has the same key, which the writer will refuse.
  if (state === null || state === 'withdrawn' || record.id !== listed.id) {
    return { draft: newDraft(listed), outcomes: [['added', []]] };
  }
  if (madeUp) return { draft: { ...newDraft(listed), state, mergedInto }, outcomes: [['added', []]] };

  const isFromExport = ({ column, after }: ColumnChange) =>
    column === 'series_id' && after === seriesIdByMerge && after;
  const differences = changesBetween(record, listed, columns).filter((change) => !isFromExport(change));
  const conflicts = differences.filter(({ column }) => !overwrite && edited.includes(column));
  const changes = differences.filter((change) => !conflicts.includes(change));
  const comparison: Comparison = { outcomes: conflicts.length > 0 ? [['conflict', conflicts]] : [] };
  if (changes.length === 0) return comparison;
  const stillEdited = edited.filter((name) => !changes.some(({ column }) => column === name));
  return {
    draft: { record: withChanges(record, changes), state, madeUp, mergedInto, edited: stillEdited },
    outcomes: [...comparison.outcomes, ['updated', changes]],
  };
}

/** Drafts what the staged file adds and changes, and logs it under the import. */
export async function draftImport(
  tx: Transaction,
  { id, overwrite }: { id: number; overwrite: boolean },
  { rows, columns }: StagedFile,
): Promise<ImportCounts> {
  const isNew = sql`not exists (select from product where key = stage.key)`;
  const added = await tx.run(sql`
    insert into gold_draft (key, record, is_part) select key, record, is_part from master_stage stage where ${isNew}`);
  if (added > 0) {
    await tx.run(sql`
      insert into master_import_change (import_id, position, outcome, key, master_id, title, changes)
      select ${id}, position, 'added', key, record ->> 'id', record ->> 'title', '[]'
      from master_stage stage where ${isNew} order by position limit ${LISTED_ADDITIONS}`);
  }

  const counts = { added, updated: 0, conflict: 0 };
  const differing = sql`
    select position, key, stage.record as listed, ${DRAFT_COLUMNS}, ${SERIES_ID_BY_MERGE} as "seriesIdByMerge"
    from master_stage stage join product using (key)
    where stage.record is distinct from product.record or made_up or state = 'withdrawn'`;
  for await (const chunk of chunksOf<KnownRow>(tx, differing)) {
    const drafts: Draft[] = [];
    const logged: object[] = [];
    for (const row of chunk) {
      const { draft, outcomes } = compare(row, columns, overwrite);
      const { position, key, listed } = row;
      if (draft) drafts.push(draft);
      for (const [outcome, changes] of outcomes) {
        counts[outcome]++;
        logged.push({ import_id: id, position, outcome, key, master_id: listed.id, title: listed.title, changes });
      }
    }
    await addDrafts(tx, drafts);
    await tx.run(sql`
      insert into master_import_change
      select * from jsonb_populate_recordset(null::master_import_change, ${JSON.stringify(logged)})`);
  }
  const { conflict: conflicts, ...written } = counts;
  return { rows, ...written, unchanged: rows - written.added - written.updated, conflicts };
}
