import { sql, type Sql, type Transaction } from '../platform/database/database.ts';
import { countAudience } from './audience.ts';
import { PROVISIONAL_LOC } from './loc.ts';
import type { Note, NoteKind } from './notes.ts';
import { ALL_MATCHED_ROWS, touchedByMaster } from './touched-by-master.ts';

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
  if (kind === 'batch') await takeStock(tx, notes);
  return due;
}

const ROWS_FOR: Record<NoteKind, (notes: Note[], tx: Transaction) => Sql | Promise<Sql>> = {
  // Of whatever batch: a row that two batches name belongs to the first, and must be ready for both.
  batch: () => sql`select key from product where status = 'inferred'`,

  master: (notes, tx) =>
    touchedByMaster(tx, notes.reduce((oldest, { revision }) => Math.min(oldest, revision), Infinity) - 1),

  // A confirmation cannot move the sure rows of its own series, which are most of a title's rows. Taking one back can.
  decision: (notes) => sql`
    select sibling.product_key
    from (
      select title_key, array_agg(product_key) as keys,
        case when count(distinct product.series_key) = 1 and bool_and(product.status = 'confirmed' and previous_id is null)
          then min(product.series_key) end as confirmed_series
      from product_match
      join latest_decision using (product_key)
      join product on product.key = product_key
      where product_key = any(${notes.map(({ productKey }) => productKey)})
      group by title_key
    ) decided
    join product_match sibling using (title_key)
    join product on product.key = sibling.product_key
    where product.status in ('provisional', 'unmatched')
      or product.status = 'matched' and (product.series_key = confirmed_series and product.loc >= 99) is not true
      or product.key = any(decided.keys) and product.status <> 'confirmed'`,

  alias: (notes) =>
    sql`select product_key from product_match where title_key = any(${notes.map(({ titleKey }) => titleKey)})`,

  threshold: () => sql`
    select key from product, warehouse
    where status in ('matched', 'provisional') and loc >= ${PROVISIONAL_LOC}
      and (status = 'matched') <> (loc >= accept_threshold)`,

  model: () => ALL_MATCHED_ROWS,

  doubtful: () => sql`select key from product where status in ('provisional', 'unmatched', 'absent')`,
};

async function takeStock(tx: Transaction, notes: Note[]): Promise<void> {
  await tx.run(sql`
    insert into source (authority, products)
    select authority, count(*) from product
    where key = any(array(select product_key from cleanup_due where kind = 'batch')) group by authority
    on conflict (authority) do update set products = source.products + excluded.products`);
  await countAudience(
    tx,
    notes.map(({ batchId }) => batchId),
  );
}
