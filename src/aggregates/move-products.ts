import type { Feed } from '../feeds/layout.ts';
import { type Column, rungTable } from '../feeds/rung-columns.ts';
import { raw, sql, type Sql, type Transaction } from '../platform/database/database.ts';
import { mergeIntoRungs, rollUp, signedColumns } from './merge.ts';
import { GOLD_MONTH, type GoldRung, goldRungs, namesOf, PRODUCT_DAY } from './rungs.ts';

/** Never stored. The rungs that have no gold key all add up from it, so the moved rows are read once for them. */
const WITHOUT_GOLD_KEY: GoldRung = {
  ...GOLD_MONTH,
  keys: GOLD_MONTH.keys.filter(([name]) => name !== 'gold_key'),
  byMonth: false,
};

/** Fills the temporary table `moved_product`. `offset 0` holds the planner to index lookups, here and below. */
async function findMovedProducts(tx: Transaction): Promise<number> {
  if (!(await tx.exists(sql`select from rebuild_note where kind = 'product'`))) return 0;
  return tx.run(sql`
    create temporary table moved_product on commit drop as
    select product_key, present.*, was.gold_key as old_gold_key, was.loc as old_loc,
      was.series_key as old_series_key, was.series_loc as old_series_loc,
      not exists (
        select from published_product other
        where (other.gold_key, other.loc, other.series_key, other.series_loc) = (was.gold_key, was.loc, was.series_key, was.series_loc)
          and other.product_key <> was.product_key offset 0) as was_alone
    from (select distinct product_key as key from rebuild_note where kind = 'product') noted,
    lateral (select * from published_product where product_key = noted.key offset 0) was,
    lateral (select gold_key, loc, series_key, series_loc from product where key = was.product_key offset 0) present
    where (was.gold_key, was.loc, was.series_key, was.series_loc)
      <> (present.gold_key, present.loc, present.series_key, present.series_loc)`);
}

const movedDays = (feed: Feed): Sql => sql`
  moved_product moved,
  lateral (select * from ${rungTable(PRODUCT_DAY.name, feed)} where product_key = moved.product_key offset 0) days`;

/** A product that shared its match with no other has its months added up already. */
function movedMonths(feed: Feed): Sql {
  const columns = signedColumns(feed, GOLD_MONTH, 1);
  return sql`
    moved_product moved, lateral (
      select ${columns} from ${rungTable(GOLD_MONTH.name, feed)}
      where was_alone and (gold_key, loc, series_key, series_loc) = (old_gold_key, old_loc, old_series_key, old_series_loc)
      union all
      select ${columns} from ${rungTable(PRODUCT_DAY.name, feed)} where not was_alone and product_key = moved.product_key
      offset 0) months`;
}

/** What the moved products add to a rung under their new keys, and take from it under their old ones. */
function changeTo(feed: Feed, rung: GoldRung, moved: Sql): Sql {
  const oldKeys = rung.keys.map(([name, type]): Column => [`old_${name}`, type]);
  const [present, was] = [rung.keys, oldKeys].map((keys) => raw(namesOf(keys).join(', ')));
  const rows = sql`${moved} where row(${present}) <> row(${was})`;
  return sql`
    with amount as (${rollUp(feed, { ...rung, keys: [...rung.keys, ...oldKeys] }, rows)})
    select ${present}, ${signedColumns(feed, rung, 1)} from amount
    union all
    select ${was}, ${signedColumns(feed, rung, -1)} from amount`;
}

/** Moves the totals of each noted product from its published match to its present one. Gives how many moved. */
export async function moveProducts(tx: Transaction, feeds: Feed[]): Promise<number> {
  const moved = await findMovedProducts(tx);
  if (moved === 0) return 0;
  await tx.run(sql`analyze moved_product`);
  for (const feed of feeds.filter(({ definition }) => definition.product)) {
    if (!(await tx.exists(sql`select from ${movedDays(feed)}`))) continue;
    const rungs = goldRungs(feed).filter((rung) => rung !== PRODUCT_DAY);
    const withGoldKey = rungs.filter(({ keys }) => namesOf(keys).includes('gold_key'));
    const others = rungs.filter((rung) => !withGoldKey.includes(rung));
    await mergeIntoRungs(tx, feed, others, changeTo(feed, WITHOUT_GOLD_KEY, movedDays(feed)));
    if (withGoldKey.length > 0)
      await mergeIntoRungs(tx, feed, withGoldKey, changeTo(feed, GOLD_MONTH, movedMonths(feed)));
  }
  await tx.run(sql`
    update published_product published
    set (gold_key, loc, series_key, series_loc) = (moved.gold_key, moved.loc, moved.series_key, moved.series_loc)
    from moved_product moved where moved.product_key = published.product_key`);
  return moved;
}
