import { MASTER_AUTHORITY, masterNaturalKey } from '../../keys/natural-key.ts';
import { sql, type Transaction } from '../../platform/database/database.ts';
import { Problem } from '../../platform/problem.ts';
import { recordAs } from '../../products/record-as.ts';
import { addDrafts, clearWorkingTables, type Draft } from './drafts.ts';
import { assignSeries, CLAIM, draftMadeUpSeries } from './series.ts';

export interface Author {
  actor: string;
  reason: string;
}

/** After so many new rows the planner's picture of the table is too old to wait for autovacuum. */
const ROWS_WORTH_ANALYSING = 10_000;

const NATURAL_KEY = sql`${masterNaturalKey('')} || (draft.record ->> 'id')`;
const PLAIN_COLUMNS = sql`kind, title, season, episode, episode_title, year, air_date, attributes`;
const PLAIN_VALUES = sql`
  draft.record ->> 'kind', draft.record ->> 'title', draft.record ->> 'season', draft.record ->> 'episodeNumber',
  draft.record ->> 'episodeTitle', (draft.record ->> 'year')::int, (draft.record ->> 'airDate')::date,
  draft.record -> 'attributes'`;
const CHOSEN_COLUMNS = sql`record, state, made_up, merged_into, edited`;
const CHOSEN_VALUES = sql`draft.record, draft.state, draft.made_up, draft.merged_into, draft.edited`;

/** One writer at a time, until its transaction ends. Take it before reading the gold rows that a change rests on. */
export const lockMaster = (tx: Transaction): Promise<void> => tx.lock('master');

/**
 * The one way to change gold rows. `prepare` fills `gold_draft`; the drafts are then written with their series, as
 * one revision with its note for cleanup. Gives the revision, or null when nothing was drafted.
 */
export async function reviseMaster(tx: Transaction, author: Author, prepare: () => Promise<void>) {
  await lockMaster(tx);
  await clearWorkingTables(tx);
  await prepare();
  return (await tx.exists(sql`select from gold_draft`)) ? writeRevision(tx, author) : null;
}

export const saveDrafts = (tx: Transaction, author: Author, drafts: Draft[]) =>
  reviseMaster(tx, author, () => addDrafts(tx, drafts));

function keyCollision(first: string, second: string): Problem {
  const [one, other] = [first, second].map((key) => key.replaceAll('\u001F', ' / '));
  const message = `"${one}" and "${other}" have the same 64-bit key. Give one of them another id.`;
  return new Problem('unreadable', 'key-collision', message);
}

async function writeRevision(tx: Transaction, { actor, reason }: Author): Promise<number> {
  await recordAs(tx, actor, reason);
  const { id: revision } = await tx.one<{ id: number }>(sql`
    insert into master_revision (actor, reason) values (${actor}, ${reason}) returning id`);
  await tx.run(sql`analyze gold_draft (key, is_part, state, merged_into)`);
  const mergeTargets = await tx.column<string>(sql`
    select merged_into from gold_draft where merged_into is not null
    union
    select product.merged_into from product join gold_draft using (key) where product.merged_into is not null`);

  await assignSeries(tx);
  await writeDrafts(tx, revision);
  if ((await draftMadeUpSeries(tx)) > 0) await writeDrafts(tx, revision);

  // A survivor is matched under its duplicates' names too, so it changes with them.
  await tx.run(sql`
    update product set revision = ${revision}
    where key = any (array(select surviving_key(unnest(${mergeTargets}::bigint[]))))`);
  await tx.run(sql`insert into cleanup_note (kind, revision) values ('master', ${revision})`);
  return revision;
}

async function writeDrafts(tx: Transaction, revision: number): Promise<void> {
  await refuseCollisions(tx);
  const drafts = sql`gold_draft draft left join series_claim series on series.claim = ${CLAIM}`;
  // A part that is no longer live makes no claim, and keeps the series that it had.
  const seriesKey = sql`coalesce(series.key, case when draft.is_part then product.series_key else draft.key end)`;
  await tx.run(sql`
    update product set (${PLAIN_COLUMNS}, ${CHOSEN_COLUMNS}, series_key, revision)
      = (${PLAIN_VALUES}, ${CHOSEN_VALUES}, ${seriesKey}, ${revision})
    from ${drafts}
    where product.key = draft.key
      and (product.record, product.state, product.made_up, product.merged_into, product.edited, product.series_key)
        is distinct from (${CHOSEN_VALUES}, ${seriesKey})`);
  const added = await tx.run(sql`
    insert into product (
      key, natural_key, authority, status, gold_key, loc, series_key, series_loc, master_id,
      ${PLAIN_COLUMNS}, ${CHOSEN_COLUMNS}, added_in, revision)
    select draft.key, ${NATURAL_KEY}, ${MASTER_AUTHORITY}, 'gold', draft.key, 100, coalesce(series.key, draft.key), 100,
      draft.record ->> 'id', ${PLAIN_VALUES}, ${CHOSEN_VALUES}, ${revision}, ${revision}
    from ${drafts}
    where not exists (select from product where key = draft.key)`);
  if (added >= ROWS_WORTH_ANALYSING) await tx.run(sql`analyze product`);
}

export async function refuseCollisions(tx: Transaction): Promise<void> {
  const collision = await tx.first<{ keys: [string, string] }>(sql`
    select array[natural_key, ${NATURAL_KEY}] as keys from gold_draft draft join product using (key)
    where natural_key <> ${NATURAL_KEY}
    union all
    select array(select ${NATURAL_KEY} from gold_draft draft where key = shared.key)
    from (select key from gold_draft group by key having count(*) > 1) shared`);
  if (collision) throw keyCollision(...collision.keys);
}
