import type { Feed } from '../feeds/layout.ts';
import { rungTable } from '../feeds/rung-columns.ts';
import { sql, type Transaction } from '../platform/database/database.ts';
import { mergeIntoRungs, signedColumns } from './merge.ts';
import { goldRungs, PRODUCT_DAY } from './rungs.ts';

/** Moves the totals of each noted product from its published match to its present one. Gives how many moved. */
export async function moveProducts(tx: Transaction, feeds: Feed[]): Promise<number> {
  const hasMoved = sql`
    from (select distinct product_key from rebuild_note where kind = 'product') noted
    join published_product was using (product_key),
    lateral (select gold_key, loc, series_key, series_loc from product where key = was.product_key offset 0) present
    where (was.gold_key, was.loc, was.series_key, was.series_loc)
      <> (present.gold_key, present.loc, present.series_key, present.series_loc)`;
  if (!(await tx.exists(sql`select from rebuild_note where kind = 'product'`))) return 0;
  const moved = await tx.run(sql`
    create temporary table moved_product on commit drop as
    select product_key, present.*, was.gold_key as old_gold_key, was.loc as old_loc,
      was.series_key as old_series_key, was.series_loc as old_series_loc
    ${hasMoved}`);
  if (moved === 0) return 0;
  await tx.run(sql`analyze moved_product`);

  for (const feed of feeds.filter(({ definition }) => definition.product)) {
    // `offset 0` holds the planner to one index lookup for each product, whatever its statistics say.
    const days = sql`
      moved_product moved,
      lateral (select * from ${rungTable(PRODUCT_DAY.name, feed)} where product_key = moved.product_key offset 0) days`;
    const change = sql`
      select gold_key, loc, series_key, series_loc, ${signedColumns(feed, 1)} from ${days}
      union all
      select old_gold_key, old_loc, old_series_key, old_series_loc, ${signedColumns(feed, -1)} from ${days}`;
    const rungs = goldRungs(feed).filter((rung) => rung !== PRODUCT_DAY);
    await mergeIntoRungs(tx, feed, rungs, change);
  }
  await tx.run(sql`
    update published_product published
    set (gold_key, loc, series_key, series_loc) = (moved.gold_key, moved.loc, moved.series_key, moved.series_loc)
    from moved_product moved where moved.product_key = published.product_key`);
  return moved;
}
