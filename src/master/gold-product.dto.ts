import { Day, Dictionary, Flag, Integer, Nested, OneOf, Text } from '../platform/http/fields.ts';
import { PageQuery } from '../platform/http/page.ts';
import { Product } from '../products/product.dto.ts';
import { GOLD_STATES, type GoldState } from './resolve-id.ts';

/** A product of the master. */
export class GoldProduct {
  @Text('Its id in the master.')
  masterId!: string;

  @Text('Its key in the product dimension, under which its history is.')
  key!: string;

  @OneOf('Only a `live` product is matched to. A `withdrawn` one came with an import that was undone.', GOLD_STATES)
  state!: GoldState;

  @Flag('Whether it is a series that the master does not list, but only its episodes.')
  madeUp!: boolean;

  @Text('The id that it was merged into.', { nullable: true })
  mergedInto!: string | null;

  @Text('Such as `movie`, `series` or `episode`.', { nullable: true })
  kind!: string | null;

  @Text('Its title. An episode’s is that of its series.')
  title!: string;

  @Text('The id of the series that it counts for. A single work is its own.')
  seriesId!: string;

  @Text('Its season.', { nullable: true })
  season!: string | null;

  @Text('Its number in the season.', { nullable: true })
  episodeNumber!: string | null;

  @Text('The name of the episode.', { nullable: true })
  episodeTitle!: string | null;

  @Integer('Its year.', { nullable: true })
  year!: number | null;

  @Day('When it was first shown.', { nullable: true })
  airDate!: string | null;

  @Text('Its title in its own language.', { nullable: true })
  originalTitle!: string | null;

  @Text('Its other titles.', { list: true })
  aliases!: string[];

  @Text('The id of the work that it is a clip, dub or edit of.', { nullable: true })
  versionOf!: string | null;

  @Dictionary('Its code for each authority.', 'string')
  codes!: Record<string, string>;

  @Dictionary('Its other columns.', 'string')
  attributes!: Record<string, string>;

  @Text('The master columns that a reviewer has set, which imports leave alone.', { list: true })
  edited!: string[];

  @Integer('The revision of the master that last changed it.')
  revision!: number;
}

export class GoldProductDetail extends GoldProduct {
  @Text('The ids that were merged into it, and still lead here.', { list: true })
  mergedIds!: string[];

  @Integer('How many live episodes and seasons it has. List them with `seriesId`.')
  parts!: number;

  @Integer('How many live versions it has. List them with `versionOf`.')
  versions!: number;

  @Nested('The first 1,000 source rows that point to it; for reviewers. `/v1/products` lists all.', () => Product, {
    list: true,
    optional: true,
  })
  sourceRows?: Product[];
}

export class GoldListQuery extends PageQuery {
  @OneOf('Only products in this state; `live` unless set.', GOLD_STATES, { optional: true })
  state: GoldState = 'live';

  @Text('Only products of this kind.', { optional: true })
  kind?: string;

  @Text('Only the episodes and seasons of this series.', { optional: true })
  seriesId?: string;

  @Text('Only the versions of this work.', { optional: true })
  versionOf?: string;

  @Flag('Only products that a reviewer has made or edited, or only the others.', { optional: true })
  edited?: boolean;
}

export class MasterSummary {
  @Integer('Rises with every change to the master; 0 before the first.')
  revision!: number;

  @Integer('The live products that the master lists.')
  products!: number;

  @Integer('The live series that it knows only through their episodes.')
  madeUpSeries!: number;

  @Integer('The products that were merged into others.')
  merged!: number;

  @Integer('The retired products.')
  retired!: number;
}
