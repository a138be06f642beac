import type { DayRule } from '../calendar/reporting-day.ts';
import { PROVISIONAL_LOC } from '../cleanup/loc.ts';
import { heldDays } from '../completeness/missing-days.ts';
import type { Feed } from '../feeds/layout.ts';
import { type Queryable, sql } from '../platform/database/database.ts';
import { notFound, Problem } from '../platform/problem.ts';
import { feedRows } from './asked-rows.ts';
import { type BatchRun, batchRunsOf } from './asked-slices.ts';
import type { Dimension, Level } from './dimension.ts';
import { SEASON, SERIES } from './product-dimensions.ts';
import type { QuestionQuery } from './question.dto.ts';
import {
  dimensionsOf,
  findDimension,
  findMeasure,
  findProductKey,
  hasMeasure,
  type Measure,
  measureNames,
} from './vocabulary.ts';

const FILTER = /^([^=]+?)(!?)=(.*)$/s;

export interface AskedFeed extends Feed {
  /** False for the moment between a change to the feed and the change to its gold tables. */
  hasGoldRungs: boolean;
  /** Only the batches in these runs are read. */
  batchRuns?: BatchRun[];
}

export interface Filter {
  dimension: Dimension;
  /** Null stands for no value. */
  values: (string | null)[];
  excludes: boolean;
}

/** A query whose names have all been looked up. */
export interface Question {
  feeds: AskedFeed[];
  measures: Measure[];
  by: Dimension[];
  filters: Filter[];
  from?: string;
  to?: string;
  heldDays: string[];
  minLoc: number;
  /** Set when the question is about the master's products. Its items then hold only the rows that are credited. */
  level?: Level;
  dayRule: DayRule;
  builtAt: Date | null;
}

export async function feedsNamed(db: Queryable, names?: string[]): Promise<AskedFeed[]> {
  const feeds = await db.rows<AskedFeed>(sql`
    select id, name, feed.version, definition, feed.layout, coalesce(published.version = feed.version, false) as "hasGoldRungs"
    from feed left join published_feed published on feed_id = id
    where ${names}::text[] is null or name = any(${names}) order by name`);
  const unknown = names?.find((name) => !feeds.some((feed) => feed.name === name));
  if (unknown !== undefined) throw notFound(`feed "${unknown}"`);
  return feeds;
}

async function readFilters(db: Queryable, offered: Dimension[], conditions: string[]): Promise<Filter[]> {
  const filters = new Map<string, Filter>();
  for (const condition of conditions) {
    const [, name, negation, text] = FILTER.exec(condition) ?? [];
    if (name === undefined) {
      throw new Problem('invalid', 'invalid', `The filter "${condition}" must be like market=US or market!=US.`);
    }
    const dimension = await findDimension(db, offered, name);
    const filter = filters.getOrInsert(`${negation}${name}`, { dimension, values: [], excludes: negation === '!' });
    if (!text) filter.values.push(null);
    else filter.values.push(dimension.type === 'bigint' ? await findProductKey(db, text) : text);
  }
  return [...filters.values()];
}

async function readGrouping(db: Queryable, offered: Dimension[], names: string[]): Promise<Dimension[]> {
  const by = new Set<Dimension>();
  for (const name of new Set(names)) {
    const dimension = await findDimension(db, offered, name);
    if (dimension === SEASON) by.add(SERIES);
    by.add(dimension);
  }
  return [...by];
}

const given = (names: string[] = []) => [...new Set(names.filter(Boolean))];

export async function readQuestion(db: Queryable, query: QuestionQuery): Promise<Question> {
  const { from, to, calendar = 'ordinary' } = query;
  if (from && to && to <= from) {
    throw new Problem(
      'invalid',
      'invalid',
      `to (${to}) is the day after the last, so it must be after from (${from}).`,
    );
  }
  const { threshold, builtAt, isDelayed, ...dayRule } = await db.one<
    DayRule & { threshold: number; builtAt: Date | null; isDelayed: boolean }
  >(sql`
    select accept_threshold as threshold, time_zone as "timeZone", day_start_hour as "dayStartHour",
      publication_delay_hours is not null as "isDelayed", (select max(finished_at) from rebuild_run) as "builtAt"
    from warehouse`);

  const [feedNames, askedMeasures] = [given(query.feed), given(query.measures)];
  const feeds = await feedsNamed(db, feedNames.length > 0 ? feedNames : undefined);
  const names = askedMeasures.length > 0 ? askedMeasures : measureNames(feeds);
  const offered = dimensionsOf(feeds, calendar, dayRule.timeZone);
  const by = await readGrouping(db, offered, given(query.by));
  const filters = await readFilters(db, offered, query.filter ?? []);
  const twice = by.find(({ name }) => names.includes(name));
  if (twice) {
    const message = `"${twice.name}" is both a measure and a dimension here. Choose with measures= or feed=.`;
    throw new Problem('invalid', 'invalid', message);
  }

  const levels = [...by, ...filters.map(({ dimension }) => dimension)].map(({ level }) => level);
  const minLoc = query.minLoc ?? threshold;
  const question: Question = {
    measures: names.map((name) => findMeasure(feeds, name)),
    feeds: feeds.filter((feed) => names.some((name) => hasMeasure(feed, name))),
    by,
    filters,
    from,
    to,
    heldDays: isDelayed ? await heldDays(db, { from, to }) : [],
    // A row below the provisional LOC points to itself. Only 0 lists it, as an item of its own.
    minLoc: minLoc === 0 ? 0 : Math.max(Math.ceil(minLoc), PROVISIONAL_LOC),
    level: (['gold', 'series'] as const).find((level) => levels.includes(level)),
    dayRule,
    builtAt,
  };
  for (const feed of question.feeds) {
    if (feedRows(feed, question, by).readsBatches) feed.batchRuns = await batchRunsOf(db, feed, question);
  }
  return question;
}
