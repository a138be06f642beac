import { Flag, Integer, Moment, Nested, Text } from '../../platform/http/fields.ts';
import { PageQuery } from '../../platform/http/page.ts';
import { GoldSummary } from '../queue/queue.dto.ts';

export class NewAlias {
  @Text('The authority whose rows it is for.', { pattern: /\S/ })
  authority!: string;

  @Text('The series title as that source writes it.')
  title!: string;

  @Text('The series that it means, or any episode of that series.', { pattern: /\S/ })
  masterId!: string;

  @Text('Why.', { optional: true })
  reason?: string;
}

export class AliasQuery extends PageQuery {
  @Text('Only the aliases of this authority.', { optional: true })
  authority?: string;

  @Flag('Also those that were revoked.', { optional: true })
  revoked?: boolean;
}

export class SeriesAlias {
  @Integer('Its number.')
  id!: number;

  @Text('The authority whose rows it is for.')
  authority!: string;

  @Text('The series title as that source writes it.')
  title!: string;

  @Text('The `group` of the rows that it applies to.')
  group!: string;

  @Nested('The series that it means, after any merges.', () => GoldSummary)
  series!: GoldSummary;

  @Integer('How many source rows have this title.')
  rows!: number;

  @Text('Who made it.')
  createdBy!: string;

  @Text('Why.', { nullable: true })
  reason!: string | null;

  @Moment('When it was made.')
  createdAt!: Date;

  @Text('Who revoked it.', { nullable: true })
  revokedBy!: string | null;

  @Moment('When it was revoked.', { nullable: true })
  revokedAt!: Date | null;
}
