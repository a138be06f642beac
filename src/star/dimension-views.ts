import { ownColumns, type View } from './view.ts';

const dimension = (name: string, description: string, from: string, ...columns: string[]): View => ({
  schema: 'star',
  name,
  description,
  parts: [{ columns: ownColumns(...columns), from }],
});

const PERIODS = ['week', 'month', 'quarter', 'year'].flatMap((period) => [period, `${period}_label`]);

/** Columns are listed one by one, so that nothing that is added to a table reaches analysts unasked. */
export const DIMENSION_VIEWS = [
  dimension(
    'products',
    'A row for each gold product and each source product.',
    `product left join (
      select key as series_key, title as series_title, attributes as series_attributes from product
    ) series using (series_key)`,
    'key',
    'status',
    'gold_key',
    'loc',
    'series_key',
    'series_loc',
    'series_title',
    'authority',
    'master_id',
    'kind',
    'title',
    'season',
    'episode',
    'episode_title',
    'year',
    'air_date',
    'state',
    // As in the API, an episode takes from its series what it lacks.
    `attributes = coalesce(series_attributes, '{}') || coalesce(attributes, '{}')`,
  ),
  dimension(
    'dates',
    'A row for each day of the years that hold totals, on the ordinary and the broadcast calendar.',
    'calendar_day',
    'day',
    'weekday',
    ...PERIODS,
    ...PERIODS.map((period) => `broadcast_${period}`),
  ),
  dimension(
    'feeds',
    'A row for each feed. Feeds of one audience count the same people, so do not add them up.',
    'feed',
    'feed = name',
    `authority = definition ->> 'authority'`,
    `audience = coalesce(definition ->> 'audience', definition ->> 'authority')`,
    `grain = definition #>> '{time,grain}'`,
  ),
  dimension(
    'batches',
    'A row for each delivery.',
    'batch join (select id as feed_id, name as feed from feed) feed using (feed_id)',
    'batch_id = id',
    'feed',
    'status',
    'filename',
    'size',
    'loaded_rows',
    'registered_at',
    'loaded_at',
    'published_at',
  ),
  dimension('held_days', 'The days that the publication delay keeps out of the totals and facts.', 'held_day', 'day'),
];
