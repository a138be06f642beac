import { type Queryable, sql } from '../platform/database/database.ts';
import { notFound } from '../platform/problem.ts';
import type { Feed } from './layout.ts';

const FEEDS = sql`select id, name, version, definition, layout from feed`;

export const allFeeds = (database: Queryable): Promise<Feed[]> => database.rows(sql`${FEEDS} order by name`);

export const feedById = (database: Queryable, id: number): Promise<Feed> =>
  database.one(sql`${FEEDS} where id = ${id}`);

export const findFeed = (database: Queryable, name: string): Promise<Feed | undefined> =>
  database.first(sql`${FEEDS} where name = ${name}`);

export async function feedNamed(database: Queryable, name: string): Promise<Feed> {
  const feed = await findFeed(database, name);
  if (!feed) throw notFound(`feed named ${JSON.stringify(name)}`);
  return feed;
}

/** The lock that a load holds on its feed, and that a change of the feed waits for. */
export const loadLockOf = (feedId: number): string => `load:${feedId}`;
