import { rollUp, rungColumns } from '../../aggregates/merge.ts';
import { type GoldRung, goldRungs, stateColumns } from '../../aggregates/rungs.ts';
import type { Feed } from '../../feeds/layout.ts';
import { rungTable } from '../../feeds/rung-columns.ts';
import { raw, sql, type Transaction } from '../../platform/database/database.ts';
import { hasTable } from '../../platform/database/schema-version.ts';
import type { Check } from '../check.ts';

// Together the two checks show that visible core = gold + unresolved once the pending notes are applied.

const EXAMPLES = 5;

/** The feeds as their gold tables have them. One that is a version behind and has no facts may have changed shape. */
const publishedFeeds = (snapshot: Transaction): Promise<(Feed & { isShaped: boolean })[]> =>
  snapshot.rows(sql`
    select id, name, definition, published.layout, published.version = feed.version as "isShaped"
    from feed join published_feed published on feed_id = id
    where published.version = feed.version or exists (select from published_slice where feed_id = feed.id)
    order by name`);

/** The days on which a rung differs from what a full rebuild would put in it. */
function daysThatDiffer(snapshot: Transaction, feed: Feed, rung: GoldRung): Promise<string[]> {
  const core = sql`(
    select * from ${rungTable('core', feed)} left join published_product using (product_key)
    where (batch_id, slice_no) in (select batch_id, slice_no from published_slice where feed_id = ${feed.id})) core`;
  const names = rungColumns(feed, rung);
  const summed = stateColumns(feed, rung).flatMap(({ name, combiner }) => (combiner === 'sum' ? [name] : []));
  const columns = raw(
    names.map((name) => (summed.includes(name) ? `coalesce(${name}, 0) as ${name}` : name)).join(', '),
  );
  return snapshot.column(sql`
    select distinct day from (
      select ${columns}, 1 as side from ${rungTable(rung.name, feed)}
      union all
      select ${columns}, -1 from (${rollUp(feed, rung, core)}) afresh
    ) both_sides
    group by ${raw(names.join(', '))} having sum(side) <> 0
    order by day limit ${EXAMPLES}`);
}

const rungsEqualCore: Check = {
  promise: 'Each gold rung equals a full rebuild from the core rung.',
  async findBreaches(snapshot) {
    const breaches = [];
    for (const feed of await publishedFeeds(snapshot)) {
      for (const rung of goldRungs(feed)) {
        // After an upgrade, the first rebuild adds the rungs that are new.
        if (!feed.isShaped && !(await hasTable(snapshot, rungTable(rung.name, feed).text))) continue;
        const days = await daysThatDiffer(snapshot, feed, rung);
        if (days.length > 0) breaches.push(`The ${rung.name} rung of ${feed.name} differs on ${days.join(', ')}.`);
      }
    }
    return breaches;
  },
};

const nothingIsLeftOut: Check = {
  promise: 'The gold rungs show every visible slice under its present match, or a note says what to rebuild.',
  async findBreaches(snapshot) {
    const batches = await snapshot.column<number>(sql`
      select distinct batch_id from (
        select * from visible_slice visible full join published_slice published using (batch_id, slice_no)
        where visible is null or published is null
      ) differing
      where not exists (select from rebuild_note note where kind = 'slices' and note.batch_id = differing.batch_id)
      order by batch_id limit ${EXAMPLES}`);
    const products = await snapshot.column<string>(sql`
      select product_key from published_product was left join product on key = product_key
      where (was.gold_key, was.loc, was.series_key, was.series_loc)
          is distinct from (product.gold_key, product.loc, product.series_key, product.series_loc)
        and not exists (select from rebuild_note note where kind = 'product' and note.product_key = was.product_key)
      order by product_key limit ${EXAMPLES}`);
    return [
      ...batches.map((id) => `The totals do not show what is visible of batch ${id}.`),
      ...products.map((key) => `The totals credit product ${key} to a match that it no longer has.`),
    ];
  },
};

export const TOTALS_CHECKS: Check[] = [nothingIsLeftOut, rungsEqualCore];
