import type { FeedDefinition } from '../feeds/definition.ts';
import { type Queryable, sql } from '../platform/database/database.ts';
import { Problem } from '../platform/problem.ts';
import type { Contribution, SharedAudience } from './answer.dto.ts';
import { feedRows } from './asked-rows.ts';
import type { AskedFeed, Question } from './question.ts';
import { hasMeasure } from './vocabulary.ts';

export const audienceOf = ({ audience, authority }: FeedDefinition): string => audience ?? authority;

const DAYS = { readFrom: () => ({ value: sql`daterange(r.day, r.last_day, '[]')`, needs: ['day'] }) };

async function firstSharedDay(db: Queryable, question: Question, pair: AskedFeed[]): Promise<string | null> {
  const unfiltered = { ...question, measures: [], by: [], filters: [], level: undefined };
  const [days, otherDays] = pair.map(
    (feed) => sql`(select range_agg(distinct g0) from (${feedRows(feed, unfiltered, [DAYS]).rows}) days)`,
  );
  const asked = sql`multirange(daterange(${question.from}, ${question.to}))`;
  return (await db.one<{ day: string | null }>(sql`select lower(${days} * ${otherDays} * ${asked}) as day`)).day;
}

/** The pairs of contributing feeds that count the same people on the same days, in a measure that is added up. */
async function sharedAudiences(db: Queryable, question: Question, parts: Contribution[]): Promise<SharedAudience[]> {
  const feeds = question.feeds.filter(({ name }) => parts.some(({ feed }) => feed === name));
  const added = question.measures.filter(({ aggregate }) => aggregate === 'sum' || aggregate === 'avg');
  const pairs = feeds.flatMap((feed, index) =>
    feeds.slice(index + 1).map((other) => [feed, other] as [AskedFeed, AskedFeed]),
  );
  const shared: SharedAudience[] = [];
  for (const pair of pairs) {
    const audience = audienceOf(pair[0].definition);
    if (audience !== audienceOf(pair[1].definition)) continue;
    if (!added.some(({ name }) => pair.every((feed) => hasMeasure(feed, name)))) continue;
    const firstDay = await firstSharedDay(db, question, pair);
    if (firstDay) shared.push({ audience, feeds: pair.map(({ name }) => name), firstDay });
  }
  return shared;
}

/** Refuses a question that would count an audience twice. One that keeps the feeds apart is told which they are. */
export async function checkAudiences(
  db: Queryable,
  question: Question,
  parts: Contribution[],
): Promise<SharedAudience[]> {
  const shared = await sharedAudiences(db, question, parts);
  const [clash] = shared;
  if (!clash || question.by.some(({ kind }) => kind === 'source')) return shared;
  const message =
    `The feeds ${clash.feeds.join(' and ')} both count the audience "${clash.audience}" on ${clash.firstDay}, ` +
    'so adding them would count people twice. Pick one with feed=, or group by feed. ' +
    'If they count different people, give each its own "audience".';
  throw new Problem('conflict', 'audience-clash', message, { sharedAudiences: shared });
}
