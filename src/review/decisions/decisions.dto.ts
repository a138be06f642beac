import { ArrayMaxSize, ArrayNotEmpty } from 'class-validator';
import { GoldFields } from '../../master/upkeep/upkeep.dto.ts';
import { Flag, Integer, Moment, Nested, OneOf, Text, Dictionary } from '../../platform/http/fields.ts';
import { PageQuery } from '../../platform/http/page.ts';
import { GoldSummary, ReviewItem } from '../queue/queue.dto.ts';

export const ACTIONS = ['confirm', 'reject', 'absent', 'create', 'undo'] as const;
const MOST_DECISIONS = 1000;

export type Action = (typeof ACTIONS)[number];

export class NewDecision {
  @OneOf(
    '`confirm` a product, `reject` a candidate for good, mark the row `absent` from the master, `create` a gold row ' +
      'from it, or `undo` its last decision.',
    ACTIONS,
  )
  action!: Action;

  @Text('The product to confirm or reject; the best candidate unless set. For `create`, the new id.', {
    optional: true,
    pattern: /\S/,
  })
  masterId?: string;

  @Nested('For `create`: values that replace those taken from the row.', () => GoldFields, { optional: true })
  fields?: GoldFields;

  @Text('Why, for the row’s history.', { optional: true })
  reason?: string;

  @Integer('The row’s `revision` as you saw it. It is needed to overrule another reviewer.', { optional: true, min: 0 })
  revision?: number;
}

export class KeyedDecision extends NewDecision {
  @Text('The source row.')
  key!: string;
}

export class NewDecisions {
  @Nested(`Up to ${MOST_DECISIONS} decisions, each on another row. All are taken, or none.`, () => KeyedDecision, {
    list: true,
  })
  @ArrayNotEmpty()
  @ArrayMaxSize(MOST_DECISIONS)
  decisions!: KeyedDecision[];

  @Text('The reason for those that give none.', { optional: true })
  reason?: string;
}

export class DecidedRows {
  @Nested('The rows as they are now, in the order of the decisions.', () => ReviewItem, { list: true })
  items!: ReviewItem[];
}

export class DecisionQuery extends PageQuery {
  @Text('Only the decisions of this reviewer.', { optional: true })
  actor?: string;

  @Text('Only the decisions on this source row.', { optional: true })
  key?: string;
}

export class Decision {
  @Integer('Its number, which became the row’s `revision`.')
  id!: number;

  @Text('The source row.')
  key!: string;

  @Text('The row’s authority.')
  authority!: string;

  @Dictionary('The row’s values as received.', 'string')
  raw!: Record<string, string | undefined>;

  @OneOf('What was decided.', ACTIONS)
  action!: Action;

  @Nested('The product that was confirmed, rejected or created.', () => GoldSummary, { nullable: true })
  product!: GoldSummary | null;

  @Text('Who decided.')
  actor!: string;

  @Text('Why.', { nullable: true })
  reason!: string | null;

  @Moment('When.')
  decidedAt!: Date;

  @Flag('Whether an `undo` on the row would take back this decision.')
  canUndo!: boolean;
}
