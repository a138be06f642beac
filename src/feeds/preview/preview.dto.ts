import { PickType } from '@nestjs/swagger';
import { TermsQuery } from '../../batches/batch-queries.dto.ts';
import { Dictionary, Flag, Integer, Nested, OneOf, Text } from '../../platform/http/fields.ts';
import { Product } from '../../products/product.dto.ts';
import { FeedDefinitionDto } from '../definition.dto.ts';
import type { FeedDefinition } from '../definition.ts';
import { COLUMN_KINDS } from './column-profile.ts';
import type { DryRun, ParsedRow, ReadingError, SeenProduct } from './dry-run.ts';
import type { SuggestedColumn, Suggestion } from './suggest.ts';

const LONGEST_JSON = 16_000;
const [optional, nullable, list] = [true, true, true];

export class SuggestQuery {
  @Text('Reading options, as JSON, for a file that needs them.', { optional, example: '{"encoding":"windows-1252"}' })
  format?: string;
}

export class DryRunQuery extends PickType(TermsQuery, ['firstDay', 'lastDay']) {
  @Text('A feed definition, as JSON. It need not be registered.', { optional, maxLength: LONGEST_JSON })
  definition?: string;

  @Text('A registered feed, in place of `definition`.', { optional })
  feed?: string;
}

export class SuggestedColumnDto implements SuggestedColumn {
  @Text('Its name in the file.')
  name!: string;

  @OneOf('What its values look like.', COLUMN_KINDS)
  kind!: SuggestedColumn['kind'];

  @Text('Its first distinct values.', { list })
  examples!: string[];

  @Text('Where the definition uses it, such as `measures.views`.', { nullable })
  use!: string | null;
}

export class SuggestionDto implements Suggestion {
  @Nested('A definition to check, try and register.', () => FeedDefinitionDto)
  definition!: FeedDefinition;

  @Nested('The columns of the file.', () => SuggestedColumnDto, { list })
  columns!: SuggestedColumn[];

  @Text('What a person must check or settle.', { list })
  notes!: string[];
}

export class ParsedRowDto implements ParsedRow {
  @Integer('Its line in the file.')
  line!: number;

  @Dictionary('The fields of its natural key.', 'string')
  product!: Record<string, string>;

  @Text('Its first day, or its moment in UTC.')
  first!: string;

  @Text('Its last day, or that moment again.')
  last!: string;

  @Dictionary('Null where empty.', 'string')
  attributes!: Record<string, string | null>;

  @Dictionary('Exact decimals, as text; null where empty.', 'string')
  measures!: Record<string, string | null>;
}

export class ReadingErrorDto implements ReadingError {
  @Text('`bad-row`, or the code of the problem that stopped the reading.')
  code!: string;

  @Text('What is wrong, and where.')
  message!: string;

  @Integer('The line at fault.', { optional })
  line?: number;

  @Text('The column at fault.', { optional })
  column?: string;
}

export class LikelyMatch extends PickType(Product, [
  'masterId',
  'title',
  'season',
  'episode',
  'episodeTitle',
  'year',
  'loc',
]) {
  @Text('The evidence.', { list })
  reasons!: string[];
}

export class TriedProduct implements SeenProduct {
  @Text('The key that it would get.')
  key!: string;

  @Dictionary('The fields of its natural key.', 'string')
  fields!: Record<string, string>;

  @Dictionary('The hints of its first row.', 'string')
  hints!: Record<string, string>;

  @Integer('How many rows name it.')
  rows!: number;

  @Nested('Its best candidate in the master.', () => LikelyMatch, { nullable })
  match!: LikelyMatch | null;
}

export class DryRunDto implements DryRun {
  @Flag('Whether a load would accept the file, overlap with other batches aside.')
  loadable!: boolean;

  @Flag('False if reading stopped early, so that the figures are of a part of the file.')
  complete!: boolean;

  @Integer('The rows that would be loaded.')
  rows!: number;

  @Integer('The rows that filters leave out.')
  filteredRows!: number;

  @Integer('The rows that cannot be read.')
  badRows!: number;

  @Dictionary('The sum of each measure: exact decimals, as text.', 'string')
  totals!: Record<string, string>;

  @Text('The first day or moment.', { nullable })
  first!: string | null;

  @Text('The last day or moment.', { nullable })
  last!: string | null;

  @Nested('The first 20 rows.', () => ParsedRowDto, { list })
  preview!: ParsedRow[];

  @Nested('What stopped the reading, if anything, and the first 20 bad rows.', () => ReadingErrorDto, { list })
  errors!: ReadingError[];

  @Text('Signs that the definition may not be what was meant.', { list })
  warnings!: string[];

  @Integer('How many products the file names, counted up to 200,000.')
  distinctProducts!: number;

  @Nested('The 50 products with the most rows.', () => TriedProduct, { list })
  products!: TriedProduct[];
}
