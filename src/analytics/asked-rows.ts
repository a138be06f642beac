import { spansDays } from '../feeds/definition.ts';
import type { Feed } from '../feeds/layout.ts';
import { join, raw, sql, type Sql } from '../platform/database/database.ts';
import type { Dimension } from './dimension.ts';
import { type Part, partsOf } from './ladder.ts';
import { stateOfMeasure } from './measures.ts';
import type { AskedFeed, Filter, Question } from './question.ts';

/** What a dimension's SQL may read besides the rung's row `r`. PostgreSQL drops the joins that go unused. */
const ROW_JOINS = {
  day: 'left join calendar_day first_date on first_date.day = r.day left join calendar_day last_date on last_date.day = r.last_day',
  gold_key: 'left join product gold on gold.key = r.gold_key',
  series_key: 'left join product series on series.key = r.series_key',
};

const allOf = (conditions: Sql[]) => join([sql`true`, ...conditions], ' and ');

function passes(feed: Feed, { dimension, values, excludes }: Filter): Sql {
  const test = (value: Sql) => {
    const isListed = sql`${value} = any(${values.filter((each) => each !== null)}::${raw(dimension.type)}[])`;
    const matches = values.includes(null) ? sql`(${isListed} or ${value} is null)` : isListed;
    return excludes ? sql`(${matches}) is not true` : matches;
  };
  const { value, endValue } = dimension.readFrom(feed);
  return endValue ? sql`(${test(value)} or ${test(endValue)})` : test(value);
}

/** The rows that have any of the part's days and pass the filters. */
function conditionsOf(feed: Feed, { from, to }: Part, { filters, heldDays }: Question): Sql[] {
  const isHeld = sql`exists (select from unnest(${heldDays}::date[]) held where held between r.day and r.last_day)`;
  return [
    ...(from ? [sql`r.last_day >= ${from}`] : []),
    ...(to ? [sql`r.day < ${to}`] : []),
    ...(heldDays.length > 0 ? [sql`not ${isHeld}`] : []),
    ...filters.map((filter) => passes(feed, filter)),
  ];
}

/** Whether a row lies wholly inside the range and inside one value of each dimension. */
function isInside(feed: Feed, dimensions: Dimension[], { from, to }: Question): Sql {
  const inOneValue = dimensions.flatMap((dimension) => {
    const { value, endValue } = dimension.readFrom(feed);
    return endValue ? [sql`${value} is not distinct from ${endValue}`] : [];
  });
  const inRange = sql`r.day >= ${from ?? '-infinity'} and r.last_day < ${to ?? 'infinity'}`;
  return allOf(spansDays(feed.definition.time.grain) ? [inRange, ...inOneValue] : inOneValue);
}

export interface FeedRows {
  /** A select list with `feed_id`, `inside`, `resolved`, each value as `g0`, `g1`… and each measure's state. */
  rows: Sql;
  rungs: string[];
  /** Whether they come from a rung that keeps batches apart. */
  readsBatches: boolean;
}

/** One feed's rows for a question, with the values of `shown`, from the smallest rungs that have them. */
export function feedRows(feed: AskedFeed, question: Question, shown: Pick<Dimension, 'readFrom'>[]): FeedRows {
  const filtered = question.filters.map(({ dimension }) => dimension);
  const straddled = [...question.by, ...filtered].filter((dimension) => dimension.readFrom(feed).endValue);
  const loc = question.level === 'series' ? 'series_loc' : 'loc';
  const needs = [
    loc,
    ...[...shown, ...filtered, ...straddled].flatMap((dimension) => dimension.readFrom(feed).needs),
    ...feed.layout.measures
      .filter(({ name }) => question.measures.some((measure) => measure.name === name))
      .map(({ column }) => column),
  ];
  const columns = join([
    sql`${feed.id}::int as feed_id`,
    sql`${isInside(feed, straddled, question)} as inside`,
    sql`r.${raw(loc)} >= ${question.minLoc} as resolved`,
    ...shown.map((dimension, index) => sql`${dimension.readFrom(feed).value} as ${raw(`g${index}`)}`),
    ...question.measures.map((measure, index) => stateOfMeasure(feed, measure, index)),
  ]);

  const parts = partsOf(feed, needs, question);
  const selects = parts.map((part) => {
    const joins = Object.entries(ROW_JOINS).filter(([column]) => column === 'day' || part.rung.columns.has(column));
    return sql`
      select ${columns} from ${part.rung.rows} r ${raw(joins.map(([, text]) => text).join(' '))}
      where ${allOf(conditionsOf(feed, part, question))}`;
  });
  return {
    rows: join(selects, ' union all '),
    rungs: [...new Set(parts.map(({ rung }) => rung.name))],
    readsBatches: parts.some(({ rung }) => !rung.isGold),
  };
}

/** The rows of all the question's feeds, for a FROM clause. */
export function askedRows(question: Question, shown: Dimension[]): Sql {
  const selects = question.feeds.map((feed) => feedRows(feed, question, shown).rows);
  return sql`(${join(selects, ' union all ')}) asked`;
}
