import { goldKeyOf } from '../../keys/natural-key.ts';
import { isPartOfSeries, type MasterRecord } from '../../matching/master-record.ts';
import { sql, type Transaction } from '../../platform/database/database.ts';
import type { GoldState } from '../resolve-id.ts';

/** All that is chosen about a gold row. Its key, its series and its plain columns follow from this. */
export interface Draft {
  record: MasterRecord;
  state: GoldState;
  madeUp: boolean;
  mergedInto: string | null;
  edited: string[];
}

/** The select list that reads the gold row `product` as a `Draft`. */
export const DRAFT_COLUMNS = sql`
  product.record, product.state, product.made_up as "madeUp", product.merged_into as "mergedInto", product.edited`;

export const newDraft = (record: MasterRecord): Draft => ({
  record,
  state: 'live',
  madeUp: false,
  mergedInto: null,
  edited: [],
});

/** `gold_draft` holds the rows that a revision will write, at most once each. */
export async function createDraftTable(tx: Transaction): Promise<void> {
  await tx.run(sql`
    create temp table gold_draft (
      key bigint not null,
      record jsonb not null,
      is_part boolean not null,
      state text not null default 'live',
      made_up boolean not null default false,
      merged_into bigint,
      edited text[] not null default '{}'
    )`);
}

export async function addDrafts(tx: Transaction, drafts: Draft[]): Promise<void> {
  const rows = drafts.map((draft) => ({
    ...draft,
    key: String(goldKeyOf(draft.record.id)),
    isPart: isPartOfSeries(draft.record),
  }));
  await tx.run(sql`
    insert into gold_draft (key, record, is_part, state, made_up, merged_into, edited)
    select * from jsonb_to_recordset(${JSON.stringify(rows)}) as draft (
      key bigint, record jsonb, "isPart" boolean, state text, "madeUp" boolean, "mergedInto" bigint, edited text[])`);
}
