import { sql, type Sql } from '../../platform/database/database.ts';

/** The `GoldSummary` of the gold row with this key, as jsonb. */
export const goldSummary = (key: Sql): Sql => sql`(
  select jsonb_build_object(
    'key', summed.key::text, 'masterId', summed.master_id, 'kind', summed.kind, 'title', summed.title,
    'seriesId', (select master_id from product where key = summed.series_key),
    'season', summed.season, 'episode', summed.episode, 'episodeTitle', summed.episode_title,
    'year', summed.year, 'airDate', summed.air_date, 'attributes', coalesce(summed.attributes, '{}'))
  from product summed where summed.key = ${key} and summed.status = 'gold')`;

/** The `Audience` list of the rows with these keys, as json. */
export const audienceOf = (keys: Sql): Sql => sql`(
  select coalesce(json_agg(measures order by measure), '[]') from (
    select measure, sum(amount) as amount from product_audience join feed_audience using (feed_id)
    where product_audience.product_key = any(${keys}) and facts > 0 group by measure) measures)`;
