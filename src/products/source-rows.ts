import { rungTable } from '../feeds/rung-columns.ts';
import { goldKeyOf } from '../keys/natural-key.ts';
import { join, type Queryable, sql, type Sql } from '../platform/database/database.ts';
import { type Page, positionIn, toPage } from '../platform/http/page.ts';
import { notFound } from '../platform/problem.ts';
import { PRODUCT_COLUMNS, type ProductRow, toProduct } from './product-rows.ts';
import type { Product, SourceFilterQuery, SourceListQuery } from './product.dto.ts';

export type SourceFilter = Pick<SourceFilterQuery, keyof SourceFilterQuery>;

/** The authority is spelt out so that the planner sees that the index of source rows applies. */
const IS_SOURCE_ROW = sql`product.authority <> 'MASTER' and product.status <> 'none'`;
const RAW_TEXT = sql`lower(substr(natural_key, length(authority) + 1))`;

async function isInFeed(database: Queryable, name: string): Promise<Sql> {
  const feed = await database.first<{ id: number }>(sql`select id from feed where name = ${name}`);
  if (!feed) throw notFound(`feed "${name}"`);
  // Cleanup counts a batch's products into their audience.
  return sql`product.key in (
    select product_key from product_audience where feed_id = ${feed.id}
    union all
    select product_key from ${rungTable('core', feed)}
    where batch_id = any(array(select id from batch where feed_id = ${feed.id} and status = 'loaded')))`;
}

/** The condition on `product` that picks the source rows of a filter. */
export async function sourceRowsWhere(database: Queryable, filter: SourceFilter): Promise<Sql> {
  const { q = '', status, feed, authority, masterId, seriesId, minLoc, maxLoc } = filter;
  const words = q.normalize('NFC').match(/\S+/g) ?? [];
  const conditions = [
    IS_SOURCE_ROW,
    ...words.map((word) => sql`strpos(${RAW_TEXT}, lower(${word})) > 0`),
    status && sql`status = any (${status})`,
    feed && (await isInFeed(database, feed)),
    authority && sql`authority = ${authority}`,
    masterId && sql`gold_key <> key and gold_key = surviving_key(${goldKeyOf(masterId)})`,
    seriesId && sql`series_key <> key and series_key = surviving_key(${goldKeyOf(seriesId)})`,
    minLoc !== undefined && sql`loc >= ${minLoc}`,
    maxLoc !== undefined && sql`loc <= ${maxLoc}`,
  ];
  return join(
    conditions.filter((condition) => typeof condition === 'object'),
    ' and ',
  );
}

/** In the order of their authorities and raw values. */
export async function listSourceRows(database: Queryable, query: SourceListQuery): Promise<Page<Product>> {
  const [lastKey] = positionIn<[string]>(query.cursor);
  const rows = await database.rows<ProductRow>(sql`
    select ${PRODUCT_COLUMNS} from product
    where ${await sourceRowsWhere(database, query)}
      and natural_key > coalesce((select natural_key from product where key = ${lastKey}), '')
    order by natural_key limit ${query.limit + 1}`);
  const products = rows.map((row) => toProduct(row, true));
  return toPage(products, query.limit, ({ key }) => [key]);
}
