import { goldKeyOf, masterNaturalKey } from '../keys/natural-key.ts';
import { type Queryable, sql } from '../platform/database/database.ts';
import { notFound, Problem } from '../platform/problem.ts';

export const GOLD_STATES = ['live', 'merged', 'retired', 'withdrawn'] as const;

export type GoldState = (typeof GOLD_STATES)[number];

export interface ResolvedId {
  key: string;
  masterId: string;
  state: GoldState;
}

/** The gold row that an id stands for, through any merges. In SQL, `surviving_key` does the same. */
export function resolveId(database: Queryable, id: string): Promise<ResolvedId | undefined> {
  return database.first(sql`
    select key, master_id as "masterId", state from product
    where key = (select surviving_key(key) from product where key = ${goldKeyOf(id)} and natural_key = ${masterNaturalKey(id)})`);
}

/** Like `resolveId`, but refuses an id that source rows cannot be matched to. */
export async function resolveLiveId(database: Queryable, id: string): Promise<ResolvedId> {
  const gold = await resolveId(database, id);
  if (!gold || gold.state === 'withdrawn') throw notFound(`product "${id}" in the master`);
  if (gold.state === 'live') return gold;
  throw new Problem('conflict', 'retired', `The product "${gold.masterId}" is retired. Restore it first.`);
}
