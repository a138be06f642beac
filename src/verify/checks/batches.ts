import { isTimed } from '../../feeds/definition.ts';
import { allFeeds } from '../../feeds/find-feed.ts';
import type { Feed } from '../../feeds/layout.ts';
import { rungTable } from '../../feeds/rung-columns.ts';
import { join, raw, type Sql, sql, type Transaction } from '../../platform/database/database.ts';
import { refold } from '../../visibility/refold.ts';
import type { Check } from '../check.ts';

const SHOWN_BREACHES = 10;

const breaches = (snapshot: Transaction, query: Sql) => snapshot.column<string>(sql`${query} limit ${SHOWN_BREACHES}`);

function forEachFeed(promise: string, find: (snapshot: Transaction, feed: Feed) => Promise<string[]>): Check {
  return {
    promise,
    async findBreaches(snapshot) {
      const found: string[] = [];
      for (const feed of await allFeeds(snapshot)) found.push(...(await find(snapshot, feed)));
      return found;
    },
  };
}

const visibility = forEachFeed('What counts is what the overlap rules make of the batches', async (snapshot, feed) => {
  const { shown, hidden } = await refold(snapshot, feed);
  return [
    ...shown.map(({ batchId, firstDay }) => `Batch ${batchId} does not count for ${firstDay}, and should.`),
    ...hidden.map(({ batchId, firstDay }) => `Batch ${batchId} counts for ${firstDay}, and should not.`),
  ].slice(0, SHOWN_BREACHES);
});

const rowCounts: Check = {
  promise: 'Each row of a file is loaded, skipped, filtered or bad',
  findBreaches: (snapshot) =>
    breaches(
      snapshot,
      sql`
        select format('The row counts of batch %s do not add up.', id)
        from batch
        left join (
          select batch_id as id, sum(facts) as stored, sum(facts) filter (where v is not null) as visible
          from slice left join visible_slice v using (batch_id, slice_no) group by batch_id
        ) slices using (id)
        left join (select batch_id as id, count(*) as bad from bad_row group by batch_id) bad using (id)
        where case when loaded_at is null then stored is not null else
          (file_rows, loaded_rows + skipped_rows, bad_rows, counted_rows) is distinct from (
            loaded_rows + skipped_rows + filtered_rows + bad_rows,
            coalesce(stored, 0), coalesce(bad, 0), coalesce(visible, 0))
        end`,
    ),
};

const facts = forEachFeed('The facts are those that were loaded, with their counts and totals', (snapshot, feed) => {
  const { measures } = feed.layout;
  const sums = measures.map(({ column }) => raw(`sum(${column}) as ${column}`));
  const found = measures.map(({ column }) => raw(column));
  const loaded = measures.map(({ name }) => sql`(totals ->> ${name}::text)::numeric`);
  return breaches(
    snapshot,
    sql`
      select distinct format('The facts of batch %s are not what its load counted.', batch_id)
      from (select batch_id, slice_no, count(*), ${join(sums)} from ${rungTable('facts', feed)} group by 1, 2) f
      full join (select * from slice where feed_id = ${feed.id}) s using (batch_id, slice_no)
      where (f.count, ${join(found)}) is distinct from (s.facts, ${join(loaded)})`,
  );
});

/** What the facts of a slice and product come to, and the same from the rows of a rung. */
function comparedFigures({ definition, layout: { measures } }: Feed): [ofFacts: string, ofRung: string][] {
  return measures.flatMap(({ column, aggregate, weight }) => {
    const by = measures.find(({ name }) => name === weight)?.column ?? '1';
    const combined = aggregate === 'max' || aggregate === 'min' ? `${aggregate}(${column})` : `sum(${column})`;
    const figures: [string, string][] = [[`count(${column})`, `sum(${column}_n)`]];
    if (aggregate === 'avg') {
      figures.push([`sum(${column} * ${by})`, combined]);
      figures.push([`sum(${by}) filter (where ${column} is not null)`, `sum(${column}_w)`]);
    } else if (aggregate === 'last') {
      const time = `extract(epoch from ${isTimed(definition.time.grain) ? 'at' : 'day'})`;
      figures.push([
        `max(array[${time}, batch_id, line, ${column}]) filter (where ${column} is not null)`,
        `max(${column})`,
      ]);
    } else figures.push([combined, combined]);
    return figures;
  });
}

const rungs = forEachFeed('The core and quarter-hour rungs sum up the facts', async (snapshot, feed) => {
  const figures = [['count(*)', 'sum(facts)'], ...comparedFigures(feed)];
  const grouped = (rung: string, side: number) => sql`
    select batch_id, slice_no, product_key, ${join(figures.map((pair, at) => raw(`${pair[side]} as figure${at}`)))}
    from ${rungTable(rung, feed)} group by 1, 2, 3`;
  const figuresOf = (table: string) => join(figures.map((_, at) => raw(`${table}.figure${at}`)));
  const found: string[] = [];
  for (const rung of feed.definition.quarterHours ? ['core', 'quarter_hour'] : ['core']) {
    const query = sql`
      select distinct format('The %s rung of batch %s differs from its facts.', ${rung}::text, batch_id)
      from (${grouped('facts', 0)}) atomic full join (${grouped(rung, 1)}) summed using (batch_id, slice_no, product_key)
      where (${figuresOf('atomic')}) is distinct from (${figuresOf('summed')})`;
    found.push(...(await breaches(snapshot, query)));
  }
  return found;
});

const orphans = forEachFeed('Every fact has its row in the product dimension', (snapshot, feed) =>
  breaches(
    snapshot,
    sql`
      select format('Facts of the feed %s have the key %s, which no product has.', ${feed.name}::text, product_key)
      from (select distinct product_key from ${rungTable('facts', feed)}) named
      where not exists (select from product where key = product_key)`,
  ),
);

export const BATCH_CHECKS: Check[] = [visibility, rowCounts, facts, rungs, orphans];
