import { isDeepStrictEqual } from 'node:util';
import type { MasterRecord } from '../matching/master-record.ts';
import { type Queryable, raw, sql, type Sql } from '../platform/database/database.ts';
import { type Page, type PageQuery, positionIn, toPage } from '../platform/http/page.ts';
import { notFound } from '../platform/problem.ts';
import type { ProductChange, ProductState } from './history.dto.ts';

/** Columns of `product` by their own names, with ids in place of the keys of other rows. */
type Snapshot = Pick<ProductState, 'status' | 'loc' | 'kind' | 'title' | 'season' | 'episode' | 'year'> &
  Pick<ProductState, 'attributes' | 'hints' | 'state' | 'edited'> & {
    gold_key: string;
    series_loc: number;
    series_id?: string;
    master_id?: string;
    episode_title?: string;
    air_date?: string;
    made_up?: boolean;
    merged_into?: string;
    record?: MasterRecord;
  };

type StoredChange = Pick<ProductChange, 'id' | 'at' | 'actor' | 'reason'> & {
  before: Snapshot | null;
  after: Snapshot;
};

const idOf = (key: Sql) => sql`(select master_id from product gold where gold.key = ${key} and status = 'gold')`;

function snapshot(columns: Sql, prefix: '' | 'old_' | 'new_'): Sql {
  const column = (name: string) => raw(`change.${prefix}${name}`);
  return sql`jsonb_strip_nulls(${columns} || jsonb_build_object(
    'gold_key', ${column('gold_key')}::text, 'loc', ${column('loc')}, 'series_loc', ${column('series_loc')},
    'series_id', ${idOf(column('series_key'))}, 'merged_into', ${idOf(sql`(${columns} ->> 'merged_into')::bigint`)}))`;
}

const BEFORE = snapshot(sql`change.before`, 'old_');
const AFTER = snapshot(sql`change.after`, 'new_');

function stateOf({ record, ...row }: Snapshot): ProductState {
  const { gold_key: goldKey, loc, status, series_id: seriesId = null, series_loc: seriesLoc } = row;
  const match = { goldKey, loc, status, seriesId, seriesLoc };
  if (record) {
    const { id: masterId, episodeNumber: episode, ...columns } = record;
    const { state, made_up: madeUp, merged_into: mergedInto, edited } = row;
    return { ...columns, ...match, masterId, episode, state, madeUp, mergedInto, edited };
  }
  const { master_id: masterId = null, kind, title, season, episode, year, attributes, hints } = row;
  const { episode_title: episodeTitle, air_date: airDate } = row;
  return { ...match, masterId, kind, title, season, episode, episodeTitle, year, airDate, attributes, hints };
}

function toChange(stored: StoredChange): ProductChange {
  const [before, after] = [stored.before && stateOf(stored.before), stateOf(stored.after)];
  const members = Object.keys({ ...before, ...after }) as (keyof ProductState)[];
  const changed = before ? members.filter((member) => !isDeepStrictEqual(before[member], after[member])) : [];
  return { ...stored, changed, before, after };
}

/** Inserts write no history, which keeps loads quick: a row began as it was before its first change. */
function creationOf(database: Queryable, key: string): Promise<StoredChange | undefined> {
  return database.first(sql`
    select '0' as id, created_at as at, coalesce(revision.actor, registered_by, 'goldkey') as actor,
      coalesce(revision.reason, 'First named by batch ' || batch.id || coalesce(' (' || filename || ')', ''), 'Created')
        as reason,
      null as before,
      coalesce(
        (select ${BEFORE} from product_history change where product_key = product.key order by id limit 1),
        (select ${snapshot(sql`to_jsonb(change)`, '')} from product change where key = product.key)) as after
    from product left join master_revision revision on revision.id = added_in left join batch on batch.id = batch_id
    where key = ${key}`);
}

/** Newest first, ending with the row's creation. */
export async function historyOf(database: Queryable, key: string, page: PageQuery): Promise<Page<ProductChange>> {
  const creation = await creationOf(database, key);
  if (!creation) throw notFound(`product with the key ${key}`);
  const [lastId] = positionIn<[string]>(page.cursor);
  const changes = await database.rows<StoredChange>(sql`
    select id, changed_at as at, actor, reason, ${BEFORE} as before, ${AFTER} as after from product_history change
    where product_key = ${key} and coalesce(id < ${lastId}, true) order by id desc limit ${page.limit + 1}`);
  return toPage([...changes, creation].map(toChange), page.limit, ({ id }) => [id]);
}
