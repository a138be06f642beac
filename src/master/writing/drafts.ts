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

/**
 * A revision's working tables, empty. `gold_draft` holds the rows to write, at most once each; series.ts fills the
 * others. A transaction makes them only once, since each new table would cost it locks, of which there are few.
 */
export async function clearWorkingTables(tx: Transaction): Promise<void> {
  await tx.run(sql`
    create temp table if not exists gold_draft (
      key bigint not null,
      record jsonb not null,
      is_part boolean not null,
      state text not null default 'live',
      made_up boolean not null default false,
      merged_into bigint,
      edited text[] not null default '{}'
    ) on commit drop;
    create temp table if not exists series_claim (claim text, key bigint, id text) on commit drop;
    create temp table if not exists series_touched (key bigint, id text, successor bigint) on commit drop;
    truncate gold_draft, series_claim, series_touched`);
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
