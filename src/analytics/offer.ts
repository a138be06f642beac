import { readDayRule } from '../calendar/day-rule.ts';
import { type Aggregate, AGGREGATES, type Grain, GRAINS } from '../feeds/definition.ts';
import type { Feed } from '../feeds/layout.ts';
import { type Queryable, sql } from '../platform/database/database.ts';
import { Day, Nested, OneOf, Text } from '../platform/http/fields.ts';
import { audienceOf } from './audiences.ts';
import { type Dimension, DIMENSION_KINDS } from './dimension.ts';
import { masterAttribute } from './product-dimensions.ts';
import { feedsNamed } from './question.ts';
import { dimensionsOf, findMeasure, hasMeasure, MASTER_PREFIX, measureNames } from './vocabulary.ts';

/** Columns of the master are looked for in this many products that have facts. A question may name any. */
const SAMPLED_PRODUCTS = 10_000;

class OfferedMeasure {
  @Text('The name to give in `measures`.')
  name!: string;

  @OneOf('How its rows are combined.', AGGREGATES)
  aggregate!: Aggregate;

  @Text('The feeds that have it.', { list: true })
  feeds!: string[];
}

class OfferedDimension {
  @Text('The name to give in `by` or `filter`.')
  name!: string;

  @OneOf('What it describes.', DIMENSION_KINDS)
  kind!: Dimension['kind'];

  @Text('What it means.')
  description!: string;

  @Text('The fields that it gives an item. The first identifies the value, and a filter takes it.', { list: true })
  fields!: string[];
}

class OfferedFeed {
  @Text('The name to give in `feed`.')
  name!: string;

  @OneOf('The time that one of its rows covers.', GRAINS)
  grain!: Grain;

  @Text('Feeds of one audience cannot be added up over the same days.')
  audience!: string;

  @Text('Its attributes.', { list: true })
  attributes!: string[];

  @Day('The first day that it has totals for.', { nullable: true })
  firstDay!: string | null;

  @Day('The last.', { nullable: true })
  lastDay!: string | null;
}

export class Offer {
  @Nested('The measures.', () => OfferedMeasure, { list: true })
  measures!: OfferedMeasure[];

  @Nested('The dimensions.', () => OfferedDimension, { list: true })
  dimensions!: OfferedDimension[];

  @Nested('The feeds.', () => OfferedFeed, { list: true })
  feeds!: OfferedFeed[];
}

async function masterDimensions(db: Queryable): Promise<Dimension[]> {
  const columns = await db.column<string>(sql`
    select distinct jsonb_object_keys(attributes) from product
    where key = any(array(
      select unnest(array[gold_key, series_key]) from published_product where loc > 0 limit ${SAMPLED_PRODUCTS}))
    order by 1`);
  return columns.map((column) => masterAttribute(MASTER_PREFIX + column, column));
}

async function describeFeed(db: Queryable, { id, name, definition, layout }: Feed): Promise<OfferedFeed> {
  const days = await db.one<Pick<OfferedFeed, 'firstDay' | 'lastDay'>>(
    sql`select min(first_day) as "firstDay", max(last_day) as "lastDay" from published_slice where feed_id = ${id}`,
  );
  const attributes = layout.attributes.map((attribute) => attribute.name);
  return { name, grain: definition.time.grain, audience: audienceOf(definition), attributes, ...days };
}

/** What questions can be made of. */
export async function offer(db: Queryable): Promise<Offer> {
  const feeds = await feedsNamed(db);
  const { timeZone } = await readDayRule(db);
  const dimensions = [...dimensionsOf(feeds, 'ordinary', timeZone), ...(await masterDimensions(db))];
  return {
    measures: measureNames(feeds).map((name) => ({
      ...findMeasure(feeds, name),
      feeds: feeds.filter((feed) => hasMeasure(feed, name)).map((feed) => feed.name),
    })),
    dimensions: dimensions.map(({ name, kind, description, show }) => {
      return { name, kind, description, fields: show(sql``).fields.map((field) => field.name) };
    }),
    feeds: await Array.fromAsync(feeds, (feed) => describeFeed(db, feed)),
  };
}
