import { Day, Dictionary, Field, Flag, Integer, Moment, Nested, OneOf, Text } from '../platform/http/fields.ts';
import { PRODUCT_STATUSES, type ProductStatus } from './product.dto.ts';

/** A text, a number, a list of texts, or null. */
export const AnyValue = (description: string) =>
  Field(
    description,
    { oneOf: [{ type: 'string' }, { type: 'number' }, { type: 'array', items: { type: 'string' } }] },
    { nullable: true },
  );

/** A row at one time. A value that it lacked is left out. */
export class ProductState {
  @Text('The key of its gold row, or its own.')
  goldKey!: string;

  @Text('The id of its gold row.', { nullable: true })
  masterId!: string | null;

  @Integer('The level of confidence in the gold key.')
  loc!: number;

  @OneOf('Its status.', PRODUCT_STATUSES)
  status!: ProductStatus;

  @Text('The id of its series.', { nullable: true })
  seriesId!: string | null;

  @Integer('The level of confidence in the series.')
  seriesLoc!: number;

  @Text('Its kind.', { optional: true })
  kind?: string;

  @Text('Its title.', { optional: true })
  title?: string;

  @Text('Its season.', { optional: true })
  season?: string;

  @Text('Its episode.', { optional: true })
  episode?: string;

  @Text('The name of the episode.', { optional: true })
  episodeTitle?: string;

  @Integer('Its year.', { optional: true })
  year?: number;

  @Day('When it was first shown.', { optional: true })
  airDate?: string;

  @Dictionary('Its other columns.', 'string', { optional: true })
  attributes?: Record<string, string>;

  @Dictionary('A source row’s hints.', 'string', { optional: true })
  hints?: Record<string, string>;

  @Text('A gold row’s original title.', { optional: true })
  originalTitle?: string;

  @Text('A gold row’s other titles.', { optional: true, list: true })
  aliases?: string[];

  @Dictionary('A gold row’s codes, by authority.', 'string', { optional: true })
  codes?: Record<string, string>;

  @Text('The id of the work that a gold row is a version of.', { optional: true })
  versionOf?: string;

  @Text('Whether a gold row was `live`, `merged`, `retired` or `withdrawn`.', { optional: true })
  state?: string;

  @Flag('Whether a gold row was a series that the master does not list.', { optional: true })
  madeUp?: boolean;

  @Text('The id that a gold row was merged into.', { optional: true })
  mergedInto?: string;

  @Text('The columns of a gold row that a reviewer had set.', { optional: true, list: true })
  edited?: string[];
}

export class ProductChange {
  @Text('Its number among all changes; `0` for the creation of the row.')
  id!: string;

  @Moment('When it was made.')
  at!: Date;

  @Text('Who or which model made it.')
  actor!: string;

  @Text('Why.')
  reason!: string;

  @Text('The members in which `after` differs from `before`.', { list: true })
  changed!: string[];

  @Nested('The row before; null for its creation.', () => ProductState, { nullable: true })
  before!: ProductState | null;

  @Nested('The row after.', () => ProductState)
  after!: ProductState;
}
