import type { Feed } from '../feeds/layout.ts';
import { type Column, rungTable } from '../feeds/rung-columns.ts';
import { raw, sql, type Transaction } from '../platform/database/database.ts';
import { insertInto, rollUp } from './merge.ts';
import {
  ALL_GOLD_RUNGS,
  attributeColumns,
  goldDays,
  type GoldRung,
  PRODUCT_DAY,
  goldRungs,
  keyColumns,
  namesOf,
  stateColumns,
} from './rungs.ts';

/** Gives each new or changed feed its gold tables, and tells whether there was one. */
export async function shapeTables(tx: Transaction): Promise<boolean> {
  const feeds = await tx.rows<Feed>(sql`
    select id, name, version, definition, layout from feed
    where (id, version) not in (select feed_id, version from published_feed)`);
  if (feeds.length === 0) return false;
  // While a change to a table waits for a long download, every other reader waits behind it. So it gives way.
  await tx.run(sql`set local lock_timeout = '100ms'`);
  for (const feed of feeds) {
    // Largest first, since a new rung is filled from `product_day`.
    for (const rung of ALL_GOLD_RUNGS.toReversed()) {
      if (goldRungs(feed).includes(rung)) await shapeTable(tx, feed, rung);
      else await tx.run(sql`drop table if exists ${rungTable(rung.name, feed)}`);
    }
    await tx.run(sql`
      insert into published_feed values (${feed.id}, ${feed.version}, ${feed.layout})
      on conflict (feed_id) do update set version = excluded.version, layout = excluded.layout`);
  }
  await tx.run(sql`set local lock_timeout to default`);
  return true;
}

const declaration = ([name, type]: Column) => `${name} ${type}`;

async function shapeTable(tx: Transaction, feed: Feed, rung: GoldRung): Promise<void> {
  const table = rungTable(rung.name, feed);
  const keys: Column[] = [...keyColumns(feed, rung), ['attributes_hash', 'bigint']];
  const wanted = [
    ...keys,
    ...attributeColumns(feed, rung).map((name): Column => [name, 'text']),
    ...stateColumns(feed, rung).map(({ name, type }): Column => [name, type]),
  ].map(declaration);
  const existing = await tx.column<string>(sql`
    select attname || ' ' || format_type(atttypid, null) from pg_attribute
    where attrelid = to_regclass(${table.text}) and attnum > 0 and not attisdropped`);

  const onlyGrows =
    existing.every((column) => wanted.includes(column)) && keys.every((key) => existing.includes(declaration(key)));
  if (onlyGrows) {
    const added = wanted.filter((column) => !existing.includes(column));
    for (const column of added) await tx.run(sql`alter table ${table} add ${raw(column)}`);
    return;
  }
  // The rung is new to the feed, or the feed has no facts: no other can change in any other way.
  await tx.run(sql`drop table if exists ${table} cascade`);
  // Batch after batch updates most of a month's rows. With room beside them, that writes no index.
  await tx.run(sql`
    create table ${table} (${raw(wanted.join(', '))}, primary key (${raw(namesOf(keys).join(', '))}))
    with (fillfactor = ${raw(rung.byMonth ? '50' : '100')})`);
  const filled =
    rung !== PRODUCT_DAY && (await tx.run(insertInto(feed, rung, rollUp(feed, rung, sql`${goldDays(feed)} days`))));
  if (filled) await tx.run(sql`analyze ${table}`);
  await tx.run(sql`create index on ${table} (day)`);
  if (namesOf(keys).indexOf('series_key') > 0) await tx.run(sql`create index on ${table} (series_key)`);
}
