import { raw, sql, type Sql } from '../platform/database/database.ts';
import { type Dimension, field, type ItemField } from './dimension.ts';

const fromColumn = (column: string) => () => ({ value: raw(`r.${column}`), needs: [column] });

const namingFields = (row: Sql): ItemField[] => [
  field('masterId', 'text', sql`${row}.master_id`),
  field('title', 'text', sql`${row}.title`),
  field('season', 'text', sql`${row}.season`),
  field('episode', 'text', sql`${row}.episode`),
  field('episodeTitle', 'text', sql`${row}.episode_title`),
  field('releaseYear', 'integer', sql`${row}.year`),
];

const GOLD: Dimension = {
  name: 'gold',
  kind: 'product',
  description: 'The product in the master. A filter takes its master id or its key.',
  type: 'bigint',
  level: 'gold',
  readFrom: fromColumn('gold_key'),
  show: (key) => ({
    fields: [field('goldKey', 'key', key), ...namingFields(sql`gold`)],
    join: sql`left join product gold on gold.key = ${key}`,
  }),
};

export const SERIES: Dimension = {
  name: 'series',
  kind: 'product',
  description: 'The series; a film is its own. A filter takes its master id or its key.',
  type: 'bigint',
  level: 'series',
  readFrom: fromColumn('series_key'),
  show: (key) => ({
    fields: [
      field('seriesKey', 'key', key),
      field('masterId', 'text', sql`series.master_id`),
      field('title', 'text', sql`series.title`),
      field('seriesId', 'text', sql`series.master_id`),
    ],
    join: sql`left join product series on series.key = ${key}`,
  }),
};

const PRODUCT: Dimension = {
  name: 'product',
  kind: 'product',
  description: 'The product as a source names it. A filter takes its key.',
  type: 'bigint',
  readFrom: fromColumn('product_key'),
  show: (key) => ({
    fields: [
      field('key', 'key', key),
      field('authority', 'text', sql`source.authority`),
      ...namingFields(sql`source`),
      field('status', 'text', sql`source.status`),
      field('loc', 'integer', sql`source.loc`),
    ],
    join: sql`left join product source on source.key = ${key}`,
  }),
};

/** Those whose values are columns of `published_product`. */
export const BY_KEY = [GOLD, SERIES, PRODUCT];

function ofGoldRow(name: string, description: string, value: Sql, type: 'text' | 'integer' = 'text'): Dimension {
  return {
    name,
    kind: 'master',
    description,
    type,
    level: 'gold',
    readFrom: () => ({ value, needs: ['gold_key', 'series_key'] }),
    show: (shown) => ({ fields: [field(name, type, shown)] }),
  };
}

export const SEASON: Dimension = {
  ...ofGoldRow('season', 'The season. Grouping by it groups by the series too.', sql`gold.season`),
  kind: 'product',
};

/** `originals` gives the work for each id in `version_of` that is merged, or is a version itself. */
export function workDimension(originals: Record<string, string>): Dimension {
  const versionOf = sql`(gold.record ->> 'versionOf')`;
  const description = 'The master id of the work: a clip, dub or edit counts under what it is a version of.';
  const value = sql`coalesce(${JSON.stringify(originals)}::jsonb ->> ${versionOf}, ${versionOf}, gold.master_id)`;
  return { ...ofGoldRow('work', description, value), kind: 'product' };
}

export const WORK = workDimension({});

/** Those that come first give an item its `masterId` and `title`. */
export const PRODUCT_DIMENSIONS: Dimension[] = [
  GOLD,
  PRODUCT,
  SERIES,
  SEASON,
  WORK,
  ofGoldRow('kind', 'The kind of product, such as movie or episode.', sql`gold.kind`),
  ofGoldRow('releaseYear', 'The year in the master.', sql`gold.year`, 'integer'),
];

/** `name` is what the question calls the master's `column`. */
export const masterAttribute = (name: string, column: string): Dimension =>
  ofGoldRow(
    name,
    'A column of the master. An episode that lacks it takes that of its series.',
    sql`coalesce(gold.attributes ->> ${column}::text, series.attributes ->> ${column}::text)`,
  );
