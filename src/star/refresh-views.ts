import { hash } from 'node:crypto';
import pg from 'pg';
import { allFeeds } from '../feeds/find-feed.ts';
import {
  type Database,
  type Queryable,
  raw,
  sql,
  sqlStateOf,
  type Transaction,
} from '../platform/database/database.ts';
import { log } from '../platform/log.ts';
import { Problem } from '../platform/problem.ts';
import { establishLogin, grantViews, STAR_LOCK } from './bi-login.ts';
import { DIMENSION_VIEWS } from './dimension-views.ts';
import { factsView, totalsView } from './feed-views.ts';
import { qualifiedName, selectOf, type View } from './view.ts';

const LOCK_NOT_AVAILABLE = '55P03';
const CANNOT_REPLACE = '42P16';

interface Relation {
  schema: string;
  name: string;
  columns: string[];
  comment: string | null;
}

interface StaleView {
  view: View;
  comment: string;
  existingColumns: string[] | undefined;
}

/** A view's comment ends with a hash of its definition, so the catalog alone tells which views are out of date. */
export async function staleViews(database: Queryable): Promise<StaleView[]> {
  const feeds = await allFeeds(database);
  const relations = await database.rows<Relation>(sql`
    select nspname as schema, relname as name, obj_description(pg_class.oid, 'pg_class') as comment,
      array(
        select attname || repeat('[]', attndims) from pg_attribute
        where attrelid = pg_class.oid and attnum > 0 and not attisdropped order by attnum) as columns
    from pg_class join pg_namespace on pg_namespace.oid = relnamespace
    where nspname in ('rungs', 'star', 'facts') and relkind in ('r', 'p', 'v')`);
  const existing = new Map(relations.map((relation) => [`${relation.schema}.${relation.name}`, relation]));
  const catalog = new Map(existing.entries().map(([name, { columns }]) => [name, columns]));
  const views = [...DIMENSION_VIEWS, totalsView(feeds, catalog), ...feeds.map((feed) => factsView(feed, catalog))];
  return views.flatMap((view) => {
    const comment = `${view.description} [${hash('sha256', selectOf(view)).slice(0, 12)}]`;
    const found = existing.get(`${view.schema}.${view.name}`);
    return found?.comment === comment ? [] : [{ view, comment, existingColumns: found?.columns }];
  });
}

/** The barrier keeps a user's conditions, and so their error messages, away from rows that are withdrawn or held. */
async function makeView(tx: Transaction, { view, comment, existingColumns }: StaleView): Promise<void> {
  const name = qualifiedName(view);
  const create = raw(`create or replace view ${name} with (security_barrier) as ${selectOf(view, existingColumns)}`);
  await tx.run(sql`savepoint replacing`);
  await tx.run(create).catch(async (error: unknown) => {
    // Only a feed that has no facts yet can lose a column.
    if (sqlStateOf(error) !== CANNOT_REPLACE) throw error;
    await tx.run(raw(`rollback to replacing; drop view ${name} cascade`));
    await tx.run(create);
  });
  await tx.run(raw(`comment on view ${name} is ${pg.escapeLiteral(comment)}`));
}

/** Brings the views up to the feeds. Gives false if a long query was using one, and it must be tried again. */
export async function refreshViews(database: Database): Promise<boolean> {
  let isCurrent = true;
  for (const { view } of await staleViews(database)) {
    await database
      .transaction(async (tx) => {
        await tx.lock(STAR_LOCK);
        // Another process may have seen a later state of the feeds.
        const stale = (await staleViews(tx)).find((other) => qualifiedName(other.view) === qualifiedName(view));
        if (!stale) return;
        // New readers queue behind a change that waits, so it soon gives way.
        await tx.run(sql`set local lock_timeout = '500ms'`);
        await makeView(tx, stale);
        await grantViews(tx);
      })
      .catch((error: unknown) => {
        if (sqlStateOf(error) !== LOCK_NOT_AVAILABLE) throw error;
        isCurrent = false;
      });
  }
  return isCurrent;
}

/** Makes the views, and the login if there was one, for a database that holds only its tables. Safe to repeat. */
export async function restoreStar(database: Database): Promise<void> {
  await refreshViews(database);
  if (!(await database.exists(sql`select from bi_login`))) return;
  await establishLogin(database, 'saved').catch((error: unknown) => {
    if (!(error instanceof Problem)) throw error;
    log.warn(error.message);
  });
}
