import pg from 'pg';
import { attributeColumns, keyColumns, PRODUCT_DAY, stateColumns } from '../aggregates/rungs.ts';
import { isTimed, spansDays } from '../feeds/definition.ts';
import { coreAttributes, type Feed, type MeasureColumn } from '../feeds/layout.ts';
import { type Column, loadedRungs, rungTable } from '../feeds/rung-columns.ts';
import { ownColumns, type View, type ViewColumn } from './view.ts';

/** The columns that each table in the schema `rungs` has now. That of an array ends with `[]`. */
export type Catalog = Map<string, string[]>;

/** PostgreSQL's limits. */
const MOST_COLUMNS = 1600;
const LONGEST_NAME_BYTES = 63;

const setting = (name: string) => `(select ${name} from warehouse)`;
const credited = (key: string, loc: string) =>
  `${key} = case when ${loc} >= ${setting('accept_threshold')} then ${key} end`;

/** Below the accept threshold a row is unresolved, and has no key to be credited to. */
const MATCH = ['product_key', credited('gold_key', 'loc'), credited('series_key', 'series_loc'), 'loc', 'series_loc'];

const HELD = `(select range_agg(daterange(day, day, '[]')) from held_day)`;
const isNotHeld = (day: string, lastDay: string) =>
  `(${HELD} is null or not daterange(${day}, ${lastDay}, '[]') && ${HELD})`;

const lastDayOf = ({ definition }: Feed, day: string) => (spansDays(definition.time.grain) ? 'last_day' : day);

/** A rung's table follows its feed a moment later. Until then, what it lacks reads as empty. */
function rungRows(rung: string, feed: Feed, wanted: Column[], catalog: Catalog): string {
  const table = rungTable(rung, feed).text;
  const existing = catalog.get(table);
  const columns = wanted.map(([name, type]) =>
    existing?.includes(type.endsWith('[]') ? `${name}[]` : name) ? name : `null::${type} as ${name}`,
  );
  return `(select ${columns.join(', ')} ${existing ? `from ${table}` : 'where false'}) rung`;
}

/** A name that is taken gains underscores until it is free. */
function withFreeNames<Named extends { name: string }>(taken: ViewColumn[], columns: Named[]): Named[] {
  const names = new Set(taken.map(({ name }) => name));
  return columns.map((column) => {
    let { name } = column;
    while (names.has(name)) name += '_';
    names.add(name);
    return { ...column, name };
  });
}

function factsViewName({ id, name }: Feed): string {
  return Buffer.byteLength(name) <= LONGEST_NAME_BYTES ? name : `feed ${id}`;
}

export function factsView(feed: Feed, catalog: Catalog): View {
  const timed = isTimed(feed.definition.time.grain);
  const day = timed ? `day_at(at, ${setting('time_zone')}, ${setting('day_start_hour')})` : 'day';
  const lastDay = lastDayOf(feed, day);
  const own = ownColumns(
    'batch_id',
    'line',
    ...(timed ? ['at'] : []),
    `day = ${day}`,
    `last_day = ${lastDay}`,
    ...MATCH,
  );
  const figures = [...feed.layout.attributes, ...feed.layout.measures].map(({ name, column }) => ({
    name,
    value: column,
  }));
  const from = `${rungRows('facts', feed, loadedRungs(feed).get('facts')!, catalog)}
    join visible_slice using (batch_id, slice_no)
    left join (select key as product_key, gold_key, series_key, loc, series_loc from product) match using (product_key)
    where ${isNotHeld(day, lastDay)}`;
  return {
    schema: 'facts',
    name: factsViewName(feed),
    description: 'The atomic facts of the feed that count now.',
    parts: [{ columns: [...own, ...withFreeNames(own, figures)], from }],
  };
}

/** A column of the totals, which every feed that has it fills. */
interface Figure extends ViewColumn {
  kind: 'attribute' | 'measure' | 'weight';
}

function measureFigures({ name, column, aggregate }: MeasureColumn): Figure[] {
  const measure = (value: string): Figure => ({ name, value, kind: 'measure' });
  if (aggregate === 'last') return [measure(`${column}[4]`)];
  if (aggregate === 'none') return [measure(`case when facts = 1 then ${column} end`)];
  if (aggregate !== 'avg') return [measure(column)];
  return [
    measure(`trim_scale(round(round(${column}, 30) / nullif(${column}_w, 0), 18))`),
    { name: `${name}_weight`, value: `${column}_w`, kind: 'weight' },
  ];
}

function figuresOf({ layout }: Feed): Map<string, Figure> {
  const attributes = coreAttributes(layout).map(({ name, column }): Figure => ({
    name,
    value: column,
    kind: 'attribute',
  }));
  const figures = [...attributes, ...layout.measures.flatMap(measureFigures)];
  return new Map(figures.map((figure) => [`${figure.kind} ${figure.name}`, figure]));
}

/** Gives the view its columns while there is no feed. */
const NO_FEED = { id: 0, name: '', definition: { time: { grain: 'day' } }, layout: { measures: [], attributes: [] } };

export function totalsView(registered: Feed[], catalog: Catalog): View {
  const feeds = registered.length > 0 ? registered : [NO_FEED as unknown as Feed];
  const everyFigure = [...new Map(feeds.flatMap((feed) => [...figuresOf(feed)]))].map(([id, figure]) => ({
    id,
    ...figure,
  }));
  const parts = feeds.map((feed) => {
    const lastDay = lastDayOf(feed, 'day');
    const own = ownColumns(
      `feed = ${pg.escapeLiteral(feed.name)}::text`,
      'day',
      `last_day = ${lastDay}`,
      ...MATCH,
      'facts',
    );
    const figures = figuresOf(feed);
    const filled = withFreeNames(own, everyFigure).map(({ id, name, kind }) => ({
      name,
      value: figures.get(id)?.value ?? (kind === 'attribute' ? 'null::text' : 'null::numeric'),
    }));
    const stored = [
      ...keyColumns(feed, PRODUCT_DAY),
      ...attributeColumns(feed, PRODUCT_DAY).map((name): Column => [name, 'text']),
      ...stateColumns(feed, PRODUCT_DAY).map(({ name, type }): Column => [name, type]),
    ];
    const from = `${rungRows(PRODUCT_DAY.name, feed, stored, catalog)}
      left join published_product using (product_key) where ${isNotHeld('day', lastDay)}`;
    return { columns: [...own, ...filled].slice(0, MOST_COLUMNS), from };
  });
  const description = 'The gold totals by feed, day, product and core attributes. gold_key is null where unresolved.';
  return { schema: 'star', name: 'totals', description, parts };
}
