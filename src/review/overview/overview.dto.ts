import { PROVISIONAL_LOC } from '../../cleanup/loc.ts';
import { Decimal, Integer, Nested, OneOf } from '../../platform/http/fields.ts';
import { SOURCE_STATUSES } from '../../products/product.dto.ts';
import { Audience } from '../audience.dto.ts';

export class Tally {
  @Integer('How many source rows with visible facts.')
  rows!: number;

  @Nested('Their audience.', () => Audience, { list: true })
  audience!: Audience[];
}

export class StatusTally extends Tally {
  @OneOf('The status of these rows.', SOURCE_STATUSES)
  status!: (typeof SOURCE_STATUSES)[number];
}

export class LocBand extends Tally {
  @Integer('The lowest LOC of the band.')
  from!: number;

  @Integer('The highest.')
  to!: number;
}

export class MeasuredPrecision {
  @Integer('How many randomly drawn accepted matches reviewers have judged.')
  judged!: number;

  @Integer('How many of those were right.')
  right!: number;

  @Decimal('The share that was right, in percent; null until one is judged.', { nullable: true })
  percent!: number | null;

  @Decimal('The lower end of its 95% Wilson interval.', { nullable: true })
  low!: number | null;

  @Decimal('The upper end.', { nullable: true })
  high!: number | null;

  @Integer('How many more wait in the queue.')
  waiting!: number;
}

export class ReviewOverview {
  @Integer('The LOC from which a match is accepted.')
  acceptThreshold!: number;

  @Integer('How many rows wait for review.')
  waiting!: number;

  @Nested('All source rows.', () => Tally)
  total!: Tally;

  @Nested('Those that are matched or confirmed.', () => Tally)
  resolved!: Tally;

  @Nested('By status.', () => StatusTally, { list: true })
  statuses!: StatusTally[];

  @Nested('By LOC, in bands of five.', () => LocBand, { list: true })
  histogram!: LocBand[];

  @Nested('How many accepted matches are right, by the spot checks.', () => MeasuredPrecision)
  precision!: MeasuredPrecision;
}

export class ThresholdQuery {
  @Integer('The threshold to try.', { min: PROVISIONAL_LOC, max: 100 })
  acceptThreshold!: number;
}

export class ThresholdEffect {
  @Integer('The threshold.')
  acceptThreshold!: number;

  @Nested('The rows that are matched or confirmed under it.', () => Tally)
  resolved!: Tally;

  @Nested('The provisional and unmatched rows that it leaves for review.', () => Tally)
  doubtful!: Tally;

  @Decimal('How many of the accepted matches are wrong, going by their LOCs.')
  expectedErrors!: number;
}

export class ThresholdPreview {
  @Nested('As it is.', () => ThresholdEffect)
  current!: ThresholdEffect;

  @Nested('As it would be.', () => ThresholdEffect)
  proposed!: ThresholdEffect;

  @Nested('The rows that would move between the two.', () => Tally)
  moved!: Tally;
}
