import { REVIEW_CAUSES, type ReviewCause } from '../../cleanup/requeue.ts';
import { Day, Decimal, Dictionary, Integer, Nested, OneOf, Text } from '../../platform/http/fields.ts';
import { PageQuery } from '../../platform/http/page.ts';
import { Product } from '../../products/product.dto.ts';
import { Audience } from '../audience.dto.ts';

const WAITING_STATUSES = ['provisional', 'unmatched', 'absent', 'matched'] as const;

export class QueueQuery extends PageQuery {
  @Text('Only rows with facts in one of these feeds.', { list: true, optional: true })
  feed?: string[];

  @OneOf('Only rows with one of these statuses.', WAITING_STATUSES, { list: true, optional: true })
  status?: string[];

  @OneOf('Only rows that wait for one of these causes.', REVIEW_CAUSES, { list: true, optional: true })
  cause?: ReviewCause[];

  @Integer('Only rows with at least this LOC.', { optional: true, min: 0, max: 100 })
  minLoc?: number;

  @Integer('Only rows with at most this LOC.', { optional: true, min: 0, max: 100 })
  maxLoc?: number;

  @Text('Only the rows of this group.', { optional: true })
  group?: string;
}

export class GoldSummary {
  @Text('The gold row’s key.')
  key!: string;

  @Text('Its id in the master.')
  masterId!: string;

  @Text('Such as `movie`, `series` or `episode`.', { nullable: true })
  kind!: string | null;

  @Text('For an episode, the name of its series.')
  title!: string;

  @Text('The id of its series; its own for a single work.')
  seriesId!: string;

  @Text('Its season.', { nullable: true })
  season!: string | null;

  @Text('Its episode number.', { nullable: true })
  episode!: string | null;

  @Text('Its episode title.', { nullable: true })
  episodeTitle!: string | null;

  @Integer('Its year.', { nullable: true })
  year!: number | null;

  @Day('When it was first shown.', { nullable: true })
  airDate!: string | null;

  @Dictionary('Its other columns in the master.', 'string')
  attributes!: Record<string, string>;
}

export class ReviewCandidate extends GoldSummary {
  @Integer('How likely it is to be the right product.')
  loc!: number;

  @Text('The evidence for and against it.', { list: true })
  reasons!: string[];
}

export class ReviewItem extends Product {
  @Integer('The id of the row’s last decision, or 0. Send it with a decision to be sure that you saw the last.')
  revision!: number;

  @OneOf(
    'Why the row waits: the model is in doubt, its confirmed product was retired, a likely product arrived for an ' +
      'absent row, or it was drawn at random from the accepted matches. Null if it does not wait.',
    REVIEW_CAUSES,
    { nullable: true },
  )
  cause!: ReviewCause | null;

  @Text('Shared by the rows of one authority that have one series title.')
  group!: string;

  @Text('The feeds that have facts for it.', { list: true })
  feeds!: string[];

  @Nested('What a decision would move.', () => Audience, { list: true })
  audience!: Audience[];

  @Nested('Best first, without those that were rejected.', () => ReviewCandidate, { list: true })
  candidates!: ReviewCandidate[];

  @Nested('The candidates that reviewers have ruled out.', () => GoldSummary, { list: true })
  rejected!: GoldSummary[];
}

export class ReviewGroup {
  @Text('The `group` of its rows.')
  group!: string;

  @Text('The authority of its rows.')
  authority!: string;

  @Text('The series title, as its largest row gives it.', { nullable: true })
  title!: string | null;

  @Integer('How many of its rows wait.')
  rows!: number;

  @Decimal('The mean LOC of those rows.')
  meanLoc!: number;

  @Nested('The audience of those rows.', () => Audience, { list: true })
  audience!: Audience[];

  @Nested('The series that its largest row most likely belongs to.', () => GoldSummary, { nullable: true })
  series!: GoldSummary | null;

  @Integer('How likely that is.')
  seriesLoc!: number;

  @Integer('The id of the title’s alias, if it has one.', { nullable: true })
  aliasId!: number | null;
}
