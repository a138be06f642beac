import { goldKeyOf } from '../../keys/natural-key.ts';
import { isSeries, type MasterRecord, seriesIdOf } from '../../matching/master-record.ts';
import { type Queryable, sql, type Sql } from '../../platform/database/database.ts';

/** What an episode or season says about its series: the id if it has one, or else the title. */
export interface SeriesClaim {
  seriesId?: string | null;
  title: string;
}

export interface Series {
  key: string;
  id: string;
}

export const STORED_GOLD_ROWS = sql`
  select key, record, kind, title, state, made_up, merged_into from product where status = 'gold'`;

/** The series of each claim among `goldRows`, through their merges. */
export async function seriesOfClaims(database: Queryable, goldRows: Sql, claims: SeriesClaim[]): Promise<Series[]> {
  const merges = await database.rows<{ key: string; into: string }>(sql`
    select key, merged_into as into from (${goldRows}) gold where merged_into is not null and state = 'merged'`);
  const mergedInto = new Map(merges.map(({ key, into }) => [key, into]));
  const targets = await database.rows<Series>(sql`
    select key, master_id as id from product where key = any (${[...mergedInto.values()]})`);
  const idOfTarget = new Map(targets.map(({ key, id }) => [key, id]));
  const survivorOf = (id: string): Series => {
    let key = String(goldKeyOf(id));
    while (mergedInto.has(key)) key = mergedInto.get(key)!;
    return { key, id: idOfTarget.get(key) ?? id };
  };

  // A merged series still answers to its title, on behalf of its survivor.
  const titles = claims.filter(({ seriesId }) => !seriesId).map(({ title }) => title);
  const listed = await database.column<MasterRecord>(sql`
    select record from (${goldRows}) gold
    where kind = 'series' and title = any (${titles}) and state in ('live', 'merged') and not made_up`);
  const byTitle = Map.groupBy(listed.filter(isSeries), ({ title }) => title);
  const listedSeriesIds = (title: string) => [...new Set(byTitle.get(title)?.map(({ id }) => survivorOf(id).id))];

  return claims.map(({ seriesId, title }) =>
    survivorOf(seriesIdOf({ id: '', kind: 'episode', title, seriesId: seriesId ?? undefined }, listedSeriesIds)),
  );
}
