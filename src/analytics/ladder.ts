import { factStates } from '../aggregates/fact-states.ts';
import {
  attributeColumns,
  goldDays,
  type GoldRung,
  goldRungs,
  namesOf,
  PRODUCT_DAY,
  stateColumns,
} from '../aggregates/rungs.ts';
import { reportingDayOf } from '../calendar/day-rule.ts';
import { isTimed, spansDays } from '../feeds/definition.ts';
import type { Feed } from '../feeds/layout.ts';
import { type LoadedRung, loadedRungs, rungTable } from '../feeds/rung-columns.ts';
import { raw, sql, type Sql } from '../platform/database/database.ts';
import { isInBatchRuns, rowsOfProducts, slicesAsked } from './asked-slices.ts';
import { BY_KEY } from './product-dimensions.ts';
import type { AskedFeed, Question } from './question.ts';

const CREDIT_COLUMNS = ['gold_key', 'loc', 'series_key', 'series_loc'];

interface Rung {
  name: string;
  isGold: boolean;
  columns: Set<string>;
  /** For a FROM clause. Every rung's rows have `day`, `last_day`, `facts` and the state of their measures. */
  rows: Sql;
}

/** The rung that answers for some of a question's days. */
export interface Part {
  rung: Rung;
  from?: string;
  to?: string;
}

const withLastDay = ({ definition }: Feed, rows: Sql): Sql =>
  spansDays(definition.time.grain) ? rows : sql`(select *, day as last_day from ${rows} days)`;

function goldRung(feed: Feed, rung: GoldRung): Rung {
  const columns = new Set([
    ...(rung === PRODUCT_DAY ? CREDIT_COLUMNS : []),
    ...namesOf(rung.keys),
    ...(rung.byMonth && !spansDays(feed.definition.time.grain) ? [] : ['day']),
    ...attributeColumns(feed, rung),
    ...stateColumns(feed, rung).map(({ name }) => name),
  ]);
  const rows = rung === PRODUCT_DAY ? goldDays(feed) : rungTable(rung.name, feed);
  return { name: rung.name, isGold: true, columns, rows: withLastDay(feed, rows) };
}

/** A rung that the load writes, cut to what is published so that it agrees with the gold rungs. */
function publishedRows(feed: AskedFeed, name: LoadedRung, question: Question): Sql {
  const [table, slices] = [rungTable(name, feed), slicesAsked(feed, question)];
  const byKey = question.filters.find(({ dimension, excludes }) => BY_KEY.includes(dimension) && !excludes);
  if (byKey && name !== 'facts') {
    const { value } = byKey.dimension.readFrom(feed);
    const keys = sql`select product_key from published_product r where ${value} = any(${byKey.values}::bigint[])`;
    return rowsOfProducts(table, slices, keys);
  }
  // `is true` makes the slices a hashed filter. As a join, with no statistics on a new batch, they may be scanned for each row.
  return sql`(
    select * from ${table}
    where ${isInBatchRuns(feed)} and (batch_id, slice_no) in (select batch_id, slice_no ${slices}) is true)`;
}

function loadedRung(feed: AskedFeed, name: LoadedRung, question: Question): Rung {
  const stored = namesOf(loadedRungs(feed).get(name)!);
  const measures = new Set(feed.layout.measures.map(({ column }) => column));
  // A measure's column holds its state, as in every rung. The value as it was delivered is beside it.
  const delivered = stored.map((column) => (measures.has(column) ? `${column} as ${column}_fact` : column));
  const selected = name === 'facts' ? [...delivered, ...factStates(feed)] : stored;
  const day =
    name !== 'core' && isTimed(feed.definition.time.grain)
      ? sql`, ${reportingDayOf(sql`at`, question.dayRule)} as day`
      : sql``;
  const rows = sql`(
    select ${raw([...selected, ...CREDIT_COLUMNS].join(', '))} ${day}
    from ${publishedRows(feed, name, question)} loaded join published_product using (product_key))`;
  return {
    name,
    isGold: false,
    columns: new Set([...stored, ...CREDIT_COLUMNS, 'day']),
    rows: withLastDay(feed, rows),
  };
}

function ladderOf(feed: AskedFeed, question: Question): Rung[] {
  const loaded = (['core', 'quarter_hour', 'facts'] as const).filter((name) => loadedRungs(feed).has(name));
  return [
    ...(feed.hasGoldRungs ? goldRungs(feed) : []).map((rung) => goldRung(feed, rung)),
    ...loaded.map((name) => loadedRung(feed, name, question)),
  ];
}

const monthStart = (day: string) => `${day.slice(0, 8)}01`;
const monthStartFrom = (day: string) =>
  day === monthStart(day) ? day : Temporal.PlainDate.from(monthStart(day)).add({ months: 1 }).toString();

/** Chooses the smallest rungs that have the columns: one by month for whole months, and one by day for the rest. */
export function partsOf(feed: AskedFeed, needs: string[], question: Question): Part[] {
  const able = ladderOf(feed, question).filter(({ columns }) => needs.every((column) => columns.has(column)));
  const [smallest, byDay] = [able[0]!, able.find(({ columns }) => columns.has('day'))!];
  const { from, to, heldDays } = question;
  const end = heldDays[0] ?? to;
  const [monthsFrom, monthsTo] = [from && monthStartFrom(from), end && monthStart(end)];
  if (smallest === byDay || (monthsFrom && monthsTo && monthsFrom >= monthsTo)) return [{ rung: byDay, from, to }];
  return [
    ...(from === monthsFrom ? [] : [{ rung: byDay, from, to: monthsFrom }]),
    { rung: smallest, from: monthsFrom, to: monthsTo },
    ...(to === monthsTo ? [] : [{ rung: byDay, from: monthsTo, to }]),
  ];
}
