import { fieldsOf } from '../keys/natural-key.ts';
import { type Queryable, sql } from '../platform/database/database.ts';
import { notFound, Problem } from '../platform/problem.ts';
import type { Product } from './product.dto.ts';

export interface ProductRow extends Omit<Product, 'raw' | 'hints'> {
  naturalKey: string;
  hints: Record<string, string> | null;
}

/** The select list that reads the table `product`, under that name, as a `ProductRow`. */
export const PRODUCT_COLUMNS = sql`
  product.key, product.gold_key as "goldKey", product.master_id as "masterId", product.loc, product.status,
  product.authority, product.series_key as "seriesKey",
  (select master_id from product series where series.key = product.series_key) as "seriesId",
  product.series_loc as "seriesLoc", product.kind, product.title, product.season, product.episode,
  product.episode_title as "episodeTitle", product.year, product.air_date as "airDate",
  coalesce(product.attributes, '{}') as attributes, product.created_at as "createdAt",
  product.natural_key as "naturalKey", product.hints`;

/** Any further columns of the row are passed on. Raw values are for reviewers only. */
export function toProduct<Row extends ProductRow>({ naturalKey, hints, ...product }: Row, showsRaw: boolean) {
  const isSourceRow = product.status !== 'gold' && product.status !== 'none';
  return { ...product, ...(showsRaw && isSourceRow && { raw: fieldsOf(naturalKey), hints: hints ?? {} }) };
}

/** A key from an address, with or without the `k` that a CSV export puts before it. */
export function parseProductKey(text: string): string {
  const digits = /^k?(-?\d{1,19})$/.exec(text)?.[1];
  if (digits && BigInt.asIntN(64, BigInt(digits)) === BigInt(digits)) return String(BigInt(digits));
  throw new Problem('invalid', 'invalid', 'A product’s key is a whole number of 64 bits.');
}

export async function findProduct(database: Queryable, key: string, showsRaw: boolean): Promise<Product> {
  const row = await database.first<ProductRow>(sql`select ${PRODUCT_COLUMNS} from product where key = ${key}`);
  if (!row) throw notFound(`product with the key ${key}`);
  return toProduct(row, showsRaw);
}
