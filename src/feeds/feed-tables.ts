import { join, raw, sql, type Transaction } from '../platform/database/database.ts';
import type { Feed } from './layout.ts';
import { type Column, loadedRungs, rungTable } from './rung-columns.ts';

/** Each batch lies in pages of its own, so a block range index finds it, at almost no cost to the load. */
const BY_BATCH = 'using brin (batch_id) with (pages_per_range = 32, autosummarize = on)';
/** The order in which a load writes a rung. It so adds to the end of the index, however large that has grown. */
const AS_WRITTEN = '(batch_id, slice_no, product_key)';

const INDEXES = {
  facts: [BY_BATCH],
  quarter_hour: [AS_WRITTEN],
  core: [AS_WRITTEN],
};

const declared = ([name, type]: Column) => raw(`${name} ${type}`);

/** Makes the tables that a feed's loads write to, in place of any that it had. */
export async function createFeedTables(tx: Transaction, feed: Feed): Promise<void> {
  const tables = [...Object.keys(INDEXES), 'row_ids'].map((rung) => rungTable(rung, feed));
  await tx.run(sql`drop table if exists ${join(tables)} cascade`);
  for (const [rung, columns] of loadedRungs(feed)) {
    const table = rungTable(rung, feed);
    await tx.run(sql`create table ${table} (${join(columns.map(declared))})`);
    for (const index of INDEXES[rung]) await tx.run(sql`create index on ${table} ${raw(index)}`);
  }
  if (feed.definition.rowId === undefined) return;
  await tx.run(
    sql`create table ${rungTable('row_ids', feed)} (digest bytea, batch_id int, primary key (digest, batch_id))`,
  );
}

/** Adds the columns of new measures and attributes, which are null in the rows that are loaded. */
export async function extendFeedTables(tx: Transaction, earlier: Feed, feed: Feed): Promise<void> {
  for (const [rung, columns] of loadedRungs(feed)) {
    const known = new Map(loadedRungs(earlier).get(rung));
    for (const column of columns.filter(([name]) => !known.has(name))) {
      const isCount = column[0].endsWith('_n');
      await tx.run(
        sql`alter table ${rungTable(rung, feed)} add ${declared(column)} ${raw(isCount ? 'default 0' : '')}`,
      );
    }
  }
}
