import { fieldsOf, STANDARD_FIELDS } from '../../keys/natural-key.ts';
import { keyAsText } from '../../platform/csv.ts';
import { chunksOf } from '../../platform/database/cursor.ts';
import { sql, type Transaction } from '../../platform/database/database.ts';
import { PRODUCT_COLUMNS, type ProductRow } from '../../products/product-rows.ts';
import { type SourceFilter, sourceRowsWhere } from '../../products/source-rows.ts';
import type { Export } from './export-master.ts';

const MATCH_COLUMNS = [
  'master_id',
  'loc',
  'status',
  'series_id',
  'series_loc',
  'master_title',
  'master_season',
  'master_episode',
  'master_episode_title',
  'key',
];

/** Each source row's raw values, and the product of the master that they stand for. */
export async function exportCrosswalk(snapshot: Transaction, filter: SourceFilter): Promise<Export> {
  const sourceRows = sql`from product where ${await sourceRowsWhere(snapshot, filter)}`;
  const otherFields = await snapshot.column<string>(sql`
    select distinct split_part(unnest((string_to_array(natural_key, chr(31)))[${STANDARD_FIELDS.length + 2}:]), '=', 1)
    ${sourceRows} order by 1`);
  const fields = [...STANDARD_FIELDS, ...otherFields];
  async function* rows() {
    const query = sql`select ${PRODUCT_COLUMNS} ${sourceRows} order by natural_key`;
    for await (const chunk of chunksOf<ProductRow>(snapshot, query)) {
      for (const row of chunk) {
        const raw = new Map(Object.entries(fieldsOf(row.naturalKey)));
        const names = [row.title, row.season, row.episode, row.episodeTitle];
        yield [
          row.authority,
          ...fields.map((field) => raw.get(field)),
          row.masterId,
          row.loc,
          row.status,
          row.seriesId,
          row.seriesLoc,
          ...names.map((name) => (row.masterId === null ? null : name)),
          keyAsText(row.key),
        ];
      }
    }
  }
  return { columns: ['authority', ...fields.map((field) => `source_${field}`), ...MATCH_COLUMNS], rows: rows() };
}
