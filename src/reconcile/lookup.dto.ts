import { ArrayMaxSize } from 'class-validator';
import { GoldProduct } from '../master/gold-product.dto.ts';
import { Decimal, Dictionary, Field, Flag, Integer, Nested, Text } from '../platform/http/fields.ts';

export const MOST_REFERENCES = 1000;
export const LONGEST_SEARCH = 300;

export class SearchQuery {
  @Text('An id, or words of a title and an episode, however they are spelt.', {
    pattern: /\S/,
    maxLength: LONGEST_SEARCH,
  })
  q!: string;

  @Text('Only products of this kind.', { optional: true })
  kind?: string;

  @Text('Only the episodes of this series.', { optional: true })
  seriesId?: string;

  @Integer('How many to give; 20 unless set.', { optional: true, min: 1, max: 200 })
  limit: number = 20;
}

export class FoundProduct extends GoldProduct {
  @Decimal('How well it fits the words, from 0 to 1.')
  score!: number;
}

export class SearchResults {
  @Nested('The best first.', () => FoundProduct, { list: true })
  items!: FoundProduct[];

  @Text('Always null: there is one page.', { nullable: true })
  next!: null;
}

export class MatchRequest {
  @Text('The source that the references come from, whose codes, aliases and decisions then apply.', { optional: true })
  authority?: string;

  @ArrayMaxSize(MOST_REFERENCES)
  @Field(
    `Up to ${MOST_REFERENCES} products as a source names them: \`title\`, \`season\`, \`episode\`, \`year\`, \`code\` and other fields.`,
    { type: 'object', additionalProperties: true },
    { list: true, example: [{ title: 'Friday Fright Night', season: '2024', episode: '21 – The Thing' }] },
  )
  references!: unknown[];
}

export class MatchCandidate extends GoldProduct {
  @Integer('The level of confidence that this is the product.')
  loc!: number;

  @Text('The evidence.', { list: true })
  reasons!: string[];
}

export class ReferenceMatch {
  @Dictionary('The reference as it was read.', 'string')
  reference!: Record<string, string>;

  @Text('The id of the best candidate, however doubtful.', { nullable: true })
  masterId!: string | null;

  @Integer('Its level of confidence; 0 with no candidate.')
  loc!: number;

  @Flag('Whether that reaches the accept threshold.')
  accepted!: boolean;

  @Text('The id of the likeliest series.', { nullable: true })
  seriesId!: string | null;

  @Integer('The level of confidence in the series.')
  seriesLoc!: number;

  @Nested('The best first.', () => MatchCandidate, { list: true })
  candidates!: MatchCandidate[];
}

export class Matches {
  @Nested('In the order of the references.', () => ReferenceMatch, { list: true })
  items!: ReferenceMatch[];
}
