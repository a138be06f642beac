import { isDeepStrictEqual } from 'node:util';
import { join, raw, sql, type Transaction } from '../platform/database/database.ts';
import { Problem } from '../platform/problem.ts';
import { applyChange } from '../visibility/apply-change.ts';
import { lockVisibility, refold } from '../visibility/refold.ts';
import type { FeedDefinition } from './definition.ts';
import { createFeedTables, extendFeedTables } from './feed-tables.ts';
import { allFeeds, findFeed, loadLockOf } from './find-feed.ts';
import { type Feed, layoutFor } from './layout.ts';
import { reasonsAgainstChange } from './mapping/changes.ts';
import { rungTable } from './rung-columns.ts';

const FEED_NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_.-]{0,99}$/u;

/** Registers a feed, or gives it a new version. The same definition again changes nothing. */
export async function registerFeed(
  tx: Transaction,
  name: string,
  definition: FeedDefinition,
  actor: string,
): Promise<Feed> {
  if (!FEED_NAME.test(name)) {
    const message =
      'A feed’s name is up to 100 letters, digits, "_", "-" and ".", and starts with neither of the last two.';
    throw new Problem('invalid', 'invalid', message);
  }
  await tx.lock(`feed:${name}`);
  const earlier = await findFeed(tx, name);
  if (earlier && isDeepStrictEqual(earlier.definition, definition)) return earlier;
  if (earlier) await tx.lock(loadLockOf(earlier.id));
  await checkMeasures(tx, name, definition);

  const hasData =
    earlier && (await tx.exists(sql`select from batch where feed_id = ${earlier.id} and loaded_at is not null`));
  if (hasData) checkFit(earlier, definition);
  const feed = await saveVersion(tx, name, definition, hasData ? earlier : undefined, actor);
  await tx.run(sql`insert into rebuild_note (kind, feed_id) values ('feed', ${feed.id})`);
  if (hasData) {
    await extendFeedTables(tx, earlier, feed);
    if ((definition.sliceBy?.length ?? 0) > (earlier.definition.sliceBy?.length ?? 0)) await relabelSlices(tx, feed);
  } else {
    await createFeedTables(tx, feed);
    await tx.run(sql`
      update batch set feed_version = ${feed.version}
      where feed_id = ${feed.id} and status in ('registered', 'loading')`);
  }
  return feed;
}

async function saveVersion(
  tx: Transaction,
  name: string,
  definition: FeedDefinition,
  extended: Feed | undefined,
  actor: string,
): Promise<Feed> {
  const layout = layoutFor(definition, extended?.layout);
  const { id, version } = await tx.one<Feed>(sql`
    insert into feed (name, version, definition, layout) values (${name}, 1, ${definition}, ${layout})
    on conflict (name) do update
      set version = feed.version + 1, definition = excluded.definition, layout = excluded.layout
    returning id, version`);
  await tx.run(sql`
    insert into feed_version (feed_id, version, definition, created_by)
    values (${id}, ${version}, ${definition}, ${actor})`);
  return { id, name, version, definition, layout };
}

/** Measures of one name are one measure, so they must combine in one way. */
async function checkMeasures(tx: Transaction, name: string, definition: FeedDefinition): Promise<void> {
  await tx.lock('measures');
  const others = (await allFeeds(tx)).filter((feed) => feed.name !== name);
  for (const own of layoutFor(definition).measures) {
    for (const { name: feed, layout } of others) {
      const theirs = layout.measures.find((measure) => measure.name === own.name);
      if (!theirs || theirs.aggregate === own.aggregate) continue;
      const message = `The measure "${own.name}" is "${theirs.aggregate}" in the feed ${feed}. Give this one the same aggregate, or another name.`;
      throw new Problem('conflict', 'measure-conflict', message);
    }
  }
}

const misfit = (reasons: string[]) =>
  new Problem(
    'conflict',
    'feed-has-data',
    `The feed has loaded data, and ${reasons.join('; ')}. Register a new feed, and load it from this one’s kept files.`,
  );

function checkFit(feed: Feed, definition: FeedDefinition): void {
  const reasons = reasonsAgainstChange(feed.definition, definition);
  if (reasons.length > 0) throw misfit(reasons);
}

/** Lets `sliceBy` grow where each loaded slice has one value, as when a second market's file has just been refused. */
async function relabelSlices(tx: Transaction, feed: Feed): Promise<void> {
  const attributes = feed.layout.attributes.filter(({ name }) => feed.definition.sliceBy?.includes(name));
  const columns = join(attributes.map(({ column }) => raw(column)));
  const names = attributes.map(({ name }) => name);
  await lockVisibility(tx, feed);
  const mixed = await tx.first<{ id: number }>(sql`
    with found as (
      select batch_id, slice_no, count(*) over (partition by batch_id, slice_no) as lanes,
        jsonb_strip_nulls(jsonb_object(${names}::text[], array[${columns}])) as attributes
      from ${rungTable('facts', feed)} group by batch_id, slice_no, ${columns}
    ), relabelled as (
      update slice s set attributes = f.attributes from found f
      where s.batch_id = f.batch_id and s.slice_no = f.slice_no and f.lanes = 1
    )
    select batch_id as id from found where lanes > 1 limit 1`);
  if (mixed) throw misfit([`batch ${mixed.id} holds several values of ${names.join(', ')}, which sliceBy would split`]);
  await applyChange(tx, feed, await refold(tx, feed), null);
}
