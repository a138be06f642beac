import { IntersectionType } from '@nestjs/swagger';
import { Integer, Moment, Nested, OneOf, Text } from '../platform/http/fields.ts';
import { PageQuery } from '../platform/http/page.ts';
import { PerMeasure } from './answer.dto.ts';
import type { Figures } from './measures.ts';
import { ScopeQuery } from './question.dto.ts';

export const CAUSES = ['batch', 'restatement', 'withdrawal', 'restoration', 'match', 'rematch', 'decision'] as const;

const [optional, nullable] = [true, true];

export class ExplainQuery extends IntersectionType(ScopeQuery, PageQuery) {
  @Text('The master id or key of the gold product whose total is explained.', { optional })
  gold?: string;

  @Text('The same for a series, in place of `gold`.', { optional })
  series?: string;

  @Moment('The first moment; before anything was loaded unless set.', { optional })
  since?: string;

  @Moment('The second moment; now unless set.', { optional })
  until?: string;
}

export class Movement {
  @Moment('When it happened.')
  at!: Date;

  @OneOf('A `restatement` is a batch that superseded earlier rows; a `match` is a source row’s first.', CAUSES)
  cause!: (typeof CAUSES)[number];

  @PerMeasure('What it added to the total, or took from it.')
  amount!: Figures;

  @Integer('The batch that was loaded, withdrawn or restored.', { nullable })
  batch!: number | null;

  @Text('Its feed.', { nullable })
  feed!: string | null;

  @Text('Its file.', { nullable })
  filename!: string | null;

  @Text('The key of the source product that was matched or decided.', { nullable })
  productKey!: string | null;

  @Text('Its authority.', { nullable })
  authority!: string | null;

  @Text('Who or which model changed it; for reviewers.', { nullable })
  actor!: string | null;

  @Text('Why; for reviewers.', { nullable })
  reason!: string | null;
}

export class Explanation {
  @Text('The master id of the product or series.', { nullable })
  masterId!: string | null;

  @Text('Its title.', { nullable })
  title!: string | null;

  @PerMeasure('Its total at `since`.')
  before!: Figures;

  @PerMeasure('Its total at `until`.')
  after!: Figures;

  @PerMeasure('`after` less `before`, which the amounts of all pages add up to.')
  difference!: Figures;

  @Integer('The least LOC at which a row is credited, at both moments.')
  minLoc!: number;

  @Nested('What changed the total, oldest first.', () => Movement, { list: true })
  items!: Movement[];

  @Text('The `cursor` of the next page.', { nullable })
  next!: string | null;
}
