import type { FeedDefinition } from '../feeds/definition.ts';
import { type Queryable, sql, type Sql } from '../platform/database/database.ts';
import { Problem } from '../platform/problem.ts';
import type { SharedAudience } from './answer.dto.ts';
import { feedRows } from './asked-rows.ts';
import type { AskedFeed, Question } from './question.ts';
import { hasMeasure } from './vocabulary.ts';

export const audienceOf = ({ audience, authority }: FeedDefinition): string => audience ?? authority;

/** The days that a feed counts, as a multirange. */
export type DaysOf = (feed: AskedFeed) => Sql;

const DAYS = { readFrom: () => ({ value: sql`daterange(r.day, r.last_day, '[]')`, needs: ['day'] }) };

const publishedDays =
  (question: Question): DaysOf =>
  (feed) => {
    const { rows } = feedRows(feed, { ...question, measures: [], by: [], filters: [], level: undefined }, [DAYS]);
    return sql`(select range_agg(distinct g0) from (${rows}) days)`;
  };

/** The pairs of the question's feeds that count the same people on the same days, in a measure that is added up. */
async function sharedAudiences(db: Queryable, question: Question, daysOf: DaysOf): Promise<SharedAudience[]> {
  const { feeds, from, to } = question;
  const added = question.measures.filter(({ aggregate }) => aggregate === 'sum' || aggregate === 'avg');
  const pairs = feeds.flatMap((feed, index) => feeds.slice(index + 1).map((other) => [feed, other] as const));
  const shared: SharedAudience[] = [];
  for (const pair of pairs) {
    const audience = audienceOf(pair[0].definition);
    const measures = added.map(({ name }) => name).filter((name) => pair.every((feed) => hasMeasure(feed, name)));
    if (audience !== audienceOf(pair[1].definition) || measures.length === 0) continue;
    const [firstDay] = await db.column<string | null>(
      sql`select lower(${daysOf(pair[0])} * ${daysOf(pair[1])} * multirange(daterange(${from}, ${to})))`,
    );
    if (firstDay) shared.push({ audience, feeds: pair.map(({ name }) => name), measures, firstDay });
  }
  return shared;
}

/** Refuses a question that would count an audience twice. One that keeps the feeds apart is told which they are. */
export async function checkAudiences(
  db: Queryable,
  question: Question,
  daysOf = publishedDays(question),
): Promise<SharedAudience[]> {
  const shared = await sharedAudiences(db, question, daysOf);
  const [clash] = shared;
  if (!clash || question.by.some(({ kind }) => kind === 'source')) return shared;
  const message =
    `The feeds ${clash.feeds.join(' and ')} both count the audience "${clash.audience}" on ${clash.firstDay}, ` +
    'so adding them would count people twice. Pick one with feed=, or group by feed. ' +
    'If they count different people, give each its own "audience".';
  throw new Problem('conflict', 'audience-clash', message, { sharedAudiences: shared });
}
