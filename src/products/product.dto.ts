import { IntersectionType } from '@nestjs/swagger';
import { Day, Dictionary, Integer, Moment, OneOf, Text } from '../platform/http/fields.ts';
import { PageQuery } from '../platform/http/page.ts';

export const SOURCE_STATUSES = ['inferred', 'matched', 'provisional', 'unmatched', 'confirmed', 'absent'] as const;
export const PRODUCT_STATUSES = [...SOURCE_STATUSES, 'gold', 'none'] as const;

export type ProductStatus = (typeof PRODUCT_STATUSES)[number];

/** A row of the product dimension. */
export class Product {
  @Text('The hash of its natural key: a 64-bit number, as text.')
  key!: string;

  @Text('The key of the gold row that it stands for, or its own.')
  goldKey!: string;

  @Text('The id of that gold row; null while a source row points to itself.', { nullable: true })
  masterId!: string | null;

  @Integer('The level of confidence in the gold key, from 0 to 100.')
  loc!: number;

  @OneOf('`gold` is a row of the master, and `none` the row of facts that name no product.', PRODUCT_STATUSES)
  status!: ProductStatus;

  @Text('Whose name for a product this is.')
  authority!: string;

  @Text('The key of its series’ gold row, or its own. A single work is its own series.')
  seriesKey!: string;

  @Text('The id of its series.', { nullable: true })
  seriesId!: string | null;

  @Integer('The level of confidence in the series.')
  seriesLoc!: number;

  @Text('Such as `movie` or `episode`.', { nullable: true })
  kind!: string | null;

  @Text('The gold row’s title or, with none, the source’s. An episode’s is that of its series.', { nullable: true })
  title!: string | null;

  @Text('Its season.', { nullable: true })
  season!: string | null;

  @Text('Its episode number or, with no gold row, the source’s episode.', { nullable: true })
  episode!: string | null;

  @Text('The name of the episode.', { nullable: true })
  episodeTitle!: string | null;

  @Integer('Its year.', { nullable: true })
  year!: number | null;

  @Day('When it was first shown.', { nullable: true })
  airDate!: string | null;

  @Dictionary('The gold row’s other columns.', 'string')
  attributes!: Record<string, string>;

  @Moment('When the row was made.')
  createdAt!: Date;

  @Dictionary('A source row’s product fields as they were received; for reviewers.', 'string', { optional: true })
  raw?: Record<string, string>;

  @Dictionary('A source row’s hints; for reviewers.', 'string', { optional: true })
  hints?: Record<string, string>;
}

export class SourceFilterQuery {
  @Text('Words that the raw values must all contain, in any letter case.', { optional: true, maxLength: 300 })
  q?: string;

  @OneOf('Only rows with one of these statuses.', SOURCE_STATUSES, { optional: true, list: true })
  status?: ProductStatus[];

  @Text('Only rows that this feed has facts for.', { optional: true })
  feed?: string;

  @Text('Only rows of this authority.', { optional: true })
  authority?: string;

  @Text('Only rows that point to this product of the master.', { optional: true })
  masterId?: string;

  @Text('Only rows that count for this series.', { optional: true })
  seriesId?: string;

  @Integer('Only rows with at least this LOC.', { optional: true, min: 0, max: 100 })
  minLoc?: number;

  @Integer('Only rows with at most this LOC.', { optional: true, min: 0, max: 100 })
  maxLoc?: number;
}

export class SourceListQuery extends IntersectionType(SourceFilterQuery, PageQuery) {}
