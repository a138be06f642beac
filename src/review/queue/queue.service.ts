import { Injectable } from '@nestjs/common';
import { fieldsOf } from '../../keys/natural-key.ts';
import { Database, empty, join, type Queryable, sql, type Sql } from '../../platform/database/database.ts';
import { type Page, positionIn, toPage } from '../../platform/http/page.ts';
import { notFound } from '../../platform/problem.ts';
import { parseProductKey } from '../../products/product-rows.ts';
import { seriesTitleOf } from '../series-title.ts';
import { audienceOf, goldSummary } from './fragments.ts';
import type { QueueQuery, ReviewGroup, ReviewItem } from './queue.dto.ts';
import { readItems } from './read-items.ts';

type Position = [stake: number, key: string];

@Injectable()
export class ReviewQueue {
  constructor(private readonly database: Database) {}

  page(query: QueueQuery): Promise<Page<ReviewItem>> {
    return this.database.transaction(async (snapshot) => {
      const rows = await snapshot.rows<{ key: string; stake: number }>(sql`
        select product_key as key, stake from review_queue
        where ${await filterOf(snapshot, query)} and ${after(sql`stake, product_key`, query.cursor)}
        order by stake desc, product_key desc limit ${query.limit + 1}`);
      const { items, next } = toPage(rows, query.limit, ({ stake, key }): Position => [stake, key]);
      const keys = items.map(({ key }) => key);
      return { items: await readItems(snapshot, keys), next };
    }, 'repeatable read read only');
  }

  async groups(query: QueueQuery): Promise<Page<ReviewGroup>> {
    const filter = await filterOf(this.database, query);
    // Rounded, a sum does not depend on the order of its terms, so a cursor finds its place again.
    const rows = await this.database.rows<Omit<ReviewGroup, 'title'> & { stake: number; naturalKey: string }>(sql`
      with page as (
        select * from (select title_key, sum(stake)::real::float8 as stake from review_queue where ${filter} group by title_key) groups
        where ${after(sql`stake, title_key`, query.cursor)}
        order by stake desc, title_key desc limit ${query.limit + 1}
      )
      select page.title_key as group, page.stake, largest.authority, largest.natural_key as "naturalKey",
        cardinality(keys) as rows, "meanLoc", ${audienceOf(sql`keys`)} as audience,
        ${goldSummary(sql`match.series_key`)} as series, match.series_loc as "seriesLoc",
        (select id from series_alias where title_key = page.title_key and revoked_at is null) as "aliasId"
      from page
      cross join lateral (
        select array_agg(product_key order by stake desc, product_key desc) as keys, round(avg(loc), 1)::float8 as "meanLoc"
        from review_queue where title_key = page.title_key and ${filter}) waiting
      join product largest on largest.key = keys[1]
      join product_match match on match.product_key = largest.key
      order by page.stake desc, page.title_key desc`);
    const groups = rows.map(({ stake, naturalKey, ...row }) => ({
      stake,
      item: { ...row, title: seriesTitleOf(fieldsOf(naturalKey)) ?? null },
    }));
    const { items, next } = toPage(groups, query.limit, ({ stake, item }): Position => [stake, item.group]);
    return { items: items.map(({ item }) => item), next };
  }

  /** Any source row, waiting or not. */
  item(key: string): Promise<ReviewItem> {
    return this.database.transaction(async (snapshot) => {
      const [item] = await readItems(snapshot, [key]);
      if (!item?.raw) throw notFound(`source row with the key ${key}`);
      return item;
    }, 'repeatable read read only');
  }
}

function after(columns: Sql, cursor: string | undefined): Sql {
  const [stake, key] = positionIn<Position>(cursor);
  return stake === undefined ? sql`true` : sql`(${columns}) < (${stake}::float8, ${key}::bigint)`;
}

async function filterOf(database: Queryable, { feed, status, cause, minLoc, maxLoc, group }: QueueQuery): Promise<Sql> {
  const conditions = [
    feed ? sql`and feed_ids && ${await feedIds(database, feed)}::int[]` : empty,
    status ? sql`and status = any(${status})` : empty,
    cause ? sql`and cause = any(${cause})` : empty,
    minLoc === undefined ? empty : sql`and loc >= ${minLoc}`,
    maxLoc === undefined ? empty : sql`and loc <= ${maxLoc}`,
    group === undefined ? empty : sql`and title_key = ${parseProductKey(group)}`,
  ];
  return sql`true ${join(conditions, ' ')}`;
}

async function feedIds(database: Queryable, names: string[]): Promise<number[]> {
  const feeds = await database.rows<{ id: number; name: string }>(
    sql`select id, name from feed where name = any(${names})`,
  );
  const unknown = names.find((name) => !feeds.some((feed) => feed.name === name));
  if (unknown !== undefined) throw notFound(`feed "${unknown}"`);
  return feeds.map(({ id }) => id);
}
