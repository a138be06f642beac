import { MissingDays } from '../completeness/completeness.dto.ts';
import { Day, Dictionary, Field, Integer, Moment, Nested, OneOf, Text } from '../platform/http/fields.ts';
import type { Level } from './dimension.ts';
import type { Figures } from './measures.ts';

/** A number, or null, for each measure. */
export const PerMeasure = (description: string) =>
  Field(description, { type: 'object', additionalProperties: { type: 'number', nullable: true }, selfRequired: true });

/** Objects whose members depend on the question. */
export const Rows = (description: string) =>
  Field(description, { type: 'object', additionalProperties: true }, { list: true });

export class Contribution {
  @Text('The feed.')
  feed!: string;

  @PerMeasure('Its part of `total`.')
  total!: Figures;

  @PerMeasure('Its part of `unresolved`.')
  unresolved!: Figures;

  @PerMeasure('Its `unresolved` over its `total`, for measures that are summed.')
  unresolvedShare!: Record<string, number | null>;

  @Text('The rungs that its items were read from.', { list: true })
  rungs!: string[];
}

export class SharedAudience {
  @Text('The audience.')
  audience!: string;

  @Text('The two feeds that both count it.', { list: true })
  feeds!: string[];

  @Text('The measures that cannot be added up over them.', { list: true })
  measures!: string[];

  @Day('The first day that they both cover.')
  firstDay!: string;
}

export class Answer {
  @Rows(
    'Each has the fields of its dimensions and a value for each measure. Unless `creditedBy` is set it has ' +
      '`unresolved`, the part of those values that is unresolved. Where facts lack a value it has `missing`.',
  )
  items!: Record<string, unknown>[];

  @Text('The `cursor` of the next page.', { nullable: true })
  next!: string | null;

  @PerMeasure(
    'The whole question, unresolved rows included and straddling rows not. Null for the measures of `sharedAudiences`.',
  )
  total!: Figures;

  @PerMeasure('The part of `total` whose LOC is below `minLoc`.')
  unresolved!: Figures;

  @PerMeasure('`unresolved` over `total`, for measures that are summed.')
  unresolvedShare!: Record<string, number | null>;

  @PerMeasure('Rows that are not counted because their period is only partly in the range or in an item.')
  straddling!: Figures;

  @Dictionary('How many of the counted facts have no value, for each measure that is partly missing.', 'number')
  missing!: Record<string, number>;

  @Nested('What each feed contributed.', () => Contribution, { list: true })
  feeds!: Contribution[];

  @Nested('Feeds that count the same people. Their items stand apart, and have no `total`.', () => SharedAudience, {
    list: true,
  })
  sharedAudiences!: SharedAudience[];

  @Nested('Days in the range for which an expected feed has nothing.', () => MissingDays, { list: true })
  missingFeeds!: MissingDays[];

  @Day('Days in the range that the publication delay leaves out for now.', { list: true })
  heldDays!: string[];

  @OneOf('Whose LOC keeps unresolved rows out of the items. Null when the items hold every row.', ['gold', 'series'], {
    nullable: true,
  })
  creditedBy!: Level | null;

  @Integer('The least LOC at which a row was credited.')
  minLoc!: number;

  @Moment('When the gold rungs last changed.', { nullable: true })
  builtAt!: Date | null;
}
