import { sql, type Sql, type Transaction } from '../platform/database/database.ts';
import { countAudience } from './audience.ts';
import { PROVISIONAL_LOC } from './loc.ts';
import type { Note, NoteKind } from './notes.ts';
import { ALL_MATCHED_ROWS, touchedByMaster } from './touched-by-master.ts';

/** The most that the model gives. */
const SURE_LOC = 99;

/** Turns the notes of one kind into the rows that they call for, and gives their number. Later notes wait their turn. */
export async function plan(tx: Transaction, kind: NoteKind): Promise<number> {
  const notes = await tx.rows<Note>(sql`
    update cleanup_note set planned = true where kind = ${kind}
    returning batch_id as "batchId", revision, product_key as "productKey", title_key as "titleKey"`);
  const keys = await ROWS_FOR[kind](notes, tx);
  // In the order of natural keys, the rows of one title are matched together.
  const due = await tx.run(sql`
    insert into cleanup_due
    select ${kind}, row_number() over (order by natural_key collate "C"), key
    from product where key = any(array(${keys}))`);
  if (kind === 'batch') await takeStock(tx, notes, due);
  // The master may have changed much and kept its size, so a general retry estimates each profile afresh.
  if (kind === 'doubtful') await tx.run(sql`update source set profiled_model = null`);
  return due;
}

const ROWS_FOR: Record<NoteKind, (notes: Note[], tx: Transaction) => Sql | Promise<Sql>> = {
  // Of whatever batch: a row that two batches name belongs to the first, and must be ready for both.
  batch: () => sql`select key from product where status = 'inferred'`,

  master: (notes, tx) =>
    touchedByMaster(tx, notes.reduce((oldest, { revision }) => Math.min(oldest, revision), Infinity) - 1),

  // Only a confirmation is evidence for a title's other rows, and one that agrees with the model moves no sure row.
  decision: (notes) => sql`
    with decided as (
      select product_key, title_key, verdict, terms, model_loc, decision.gold_key = model_gold_key as agrees,
        exists (
          select from decision earlier
          where earlier.product_key = decision.product_key and not is_latest and verdict = 'confirmed') as was_confirmed
      from latest_decision decision join product_match using (product_key)
      where product_key = any(${notes.map(({ productKey }) => productKey)})
    ),
    titles as (
      select title_key, bool_and(agrees is true and not was_confirmed and model_loc >= ${PROVISIONAL_LOC}) as spares_sure_rows
      from decided where verdict = 'confirmed' or was_confirmed group by title_key
    )
    -- A row with no terms was decided before cleanup came to it.
    select product_key from decided where verdict is null or coalesce(terms, '{}') = '{}'
    union
    select product_key from titles join product_match sibling using (title_key)
    where not (spares_sure_rows and sibling.loc >= ${SURE_LOC})
      and not exists (select from latest_decision where product_key = sibling.product_key and verdict is not null)`,

  alias: (notes) =>
    sql`select product_key from product_match where title_key = any(${notes.map(({ titleKey }) => titleKey)})`,

  threshold: () => sql`
    select key from product, warehouse
    where status in ('matched', 'provisional') and loc >= ${PROVISIONAL_LOC}
      and (status = 'matched') <> (loc >= accept_threshold)`,

  model: () => ALL_MATCHED_ROWS,

  doubtful: () => sql`select key from product where status in ('provisional', 'unmatched', 'absent')`,
};

async function takeStock(tx: Transaction, notes: Note[], newRows: number): Promise<void> {
  if (newRows > 0) {
    await tx.run(sql`
      insert into source (authority, products)
      select authority, count(*) from product
      where key = any(array(select product_key from cleanup_due where kind = 'batch')) group by authority
      on conflict (authority) do update set products = source.products + excluded.products`);
  }
  await countAudience(
    tx,
    notes.map(({ batchId }) => batchId),
  );
}
