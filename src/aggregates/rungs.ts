import { spansDays } from '../feeds/definition.ts';
import { coreAttributes, type Feed, type MeasureColumn } from '../feeds/layout.ts';
import { type Column, dayColumns, measureState, rungTable } from '../feeds/rung-columns.ts';
import { sql, type Sql } from '../platform/database/database.ts';

/** A rung that the rebuild keeps. Each feed has a table for it: see `rungTable`. */
export interface GoldRung {
  name: string;
  keys: Column[];
  /** `day` is then the first of the month, except for a row that covers several days, which keeps its period. */
  byMonth: boolean;
  hasAttributes: boolean;
  /** Whether it keeps the `max`, `min` and `last` measures, which cannot be taken back by subtraction. */
  hasExtremes: boolean;
}

const GOLD: Column[] = [
  ['gold_key', 'bigint'],
  ['loc', 'smallint'],
];
const SERIES: Column[] = [
  ['series_key', 'bigint'],
  ['series_loc', 'smallint'],
];

/** Joined to `published_product` it is the gold rung by day, so a rematch has no day to rewrite in it. */
export const PRODUCT_DAY: GoldRung = {
  name: 'product_day',
  keys: [['product_key', 'bigint']],
  byMonth: false,
  hasAttributes: true,
  hasExtremes: true,
};
export const GOLD_MONTH: GoldRung = {
  name: 'gold_month',
  keys: [...GOLD, ...SERIES],
  byMonth: true,
  hasAttributes: true,
  hasExtremes: false,
};
const GOLD_MONTH_ALL: GoldRung = { ...GOLD_MONTH, name: 'gold_month_all', hasAttributes: false };
const SERIES_MONTH: GoldRung = { ...GOLD_MONTH_ALL, name: 'series_month', keys: SERIES };
const SERIES_DAY: GoldRung = { ...SERIES_MONTH, name: 'series_day', byMonth: false };
const FEED_DAY: GoldRung = { ...GOLD_MONTH, name: 'feed_day', keys: [['loc', 'smallint']], byMonth: false };

/** Smallest first. */
export const ALL_GOLD_RUNGS = [FEED_DAY, SERIES_MONTH, SERIES_DAY, GOLD_MONTH_ALL, GOLD_MONTH, PRODUCT_DAY];

/** A feed's gold rungs, smallest first. One that would only repeat another is left out. */
export function goldRungs({ definition, layout }: Feed): GoldRung[] {
  if (!definition.product) return [GOLD_MONTH, PRODUCT_DAY];
  if (spansDays(definition.time.grain)) return [FEED_DAY, SERIES_MONTH, PRODUCT_DAY];
  return ALL_GOLD_RUNGS.filter((rung) => rung !== GOLD_MONTH_ALL || coreAttributes(layout).length > 0);
}

/** The smallest of the larger rungs whose own columns are enough to add it up to this one. */
export const parentAmong = (rungs: GoldRung[], rung: GoldRung): GoldRung | undefined =>
  rungs
    .slice(rungs.indexOf(rung) + 1)
    .find(
      (other) =>
        rung.keys.every(([name]) => namesOf(other.keys).includes(name)) &&
        (rung.byMonth || !other.byMonth) &&
        (other.hasAttributes || !rung.hasAttributes),
    );

/** The SQL aggregate that combines the state of a measure over rows. */
export const combinerOf = ({ aggregate }: Pick<MeasureColumn, 'aggregate'>): 'sum' | 'max' | 'min' =>
  aggregate === 'max' || aggregate === 'last' ? 'max' : aggregate === 'min' ? 'min' : 'sum';

/** A column of `measureState`, or `facts`. */
export interface StateColumn {
  name: string;
  type: string;
  combiner: 'sum' | 'max' | 'min';
  /** The column that counts the values behind this one, unless this is a count itself. */
  count?: string;
}

export function stateColumns({ layout }: Feed, { hasExtremes }: GoldRung): StateColumn[] {
  const measures = layout.measures.filter((measure) => hasExtremes || combinerOf(measure) === 'sum');
  const states = measures.flatMap((measure) => {
    const count = `${measure.column}_n`;
    return measureState(measure).map(([name, type]): StateColumn => {
      return name === count ? { name, type, combiner: 'sum' } : { name, type, combiner: combinerOf(measure), count };
    });
  });
  return [{ name: 'facts', type: 'bigint', combiner: 'sum' }, ...states];
}

export const namesOf = (columns: Column[]): string[] => columns.map(([name]) => name);

export const attributeColumns = ({ layout }: Feed, { hasAttributes }: GoldRung): string[] =>
  hasAttributes ? coreAttributes(layout).map(({ column }) => column) : [];

/** What tells a rung's rows apart, besides their attributes. */
export const keyColumns = (feed: Feed, { keys }: GoldRung): Column[] => [...keys, ...dayColumns(feed)];

/** A feed's gold rung by day, for a FROM clause: `gold_key`, `series_key`, their LOCs and the columns of `PRODUCT_DAY`. */
export const goldDays = (feed: Feed): Sql =>
  sql`(select * from ${rungTable(PRODUCT_DAY.name, feed)} join published_product using (product_key))`;
