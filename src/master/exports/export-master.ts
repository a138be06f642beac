import type { MasterRecord } from '../../matching/master-record.ts';
import { chunksOf } from '../../platform/database/cursor.ts';
import { sql, type Transaction } from '../../platform/database/database.ts';
import { CODE_PREFIX } from '../master-file-mapping.ts';
import { cellOf, columnsOf, FIELD_OF_COLUMN } from '../record-columns.ts';

export interface Export {
  columns: string[];
  rows: AsyncIterable<unknown[]>;
}

/** The id of the series of `product`, if that series took in another: a file holds no merges, so it must say so. */
export const SERIES_ID_BY_MERGE = sql`case
  when product.series_key <> product.key
    and product.series_key in (select merged_into from product where merged_into is not null and state = 'merged')
  then (select master_id from product series where series.key = product.series_key) end`;

const LISTED = sql`from product where state = 'live' and not made_up`;

/** The live products as a master file. */
export async function exportMaster(snapshot: Transaction): Promise<Export> {
  const others = await snapshot.column<string>(sql`
    select ${CODE_PREFIX} || jsonb_object_keys(record -> 'codes') ${LISTED}
    union select jsonb_object_keys(attributes) ${LISTED} order by 1`);
  const columns = [...FIELD_OF_COLUMN.keys(), ...others];
  async function* rows() {
    const query = sql`select record, ${SERIES_ID_BY_MERGE} as "seriesId" ${LISTED} order by master_id`;
    for await (const chunk of chunksOf<{ record: MasterRecord; seriesId: string | null }>(snapshot, query)) {
      for (const { record, seriesId } of chunk) {
        const values = columnsOf(seriesId === null ? record : { ...record, seriesId });
        yield [record.id, ...columns.map((column) => cellOf(values.get(column)))];
      }
    }
  }
  return { columns: ['id', ...columns], rows: rows() };
}
