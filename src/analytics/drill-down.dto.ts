import { IntersectionType, OmitType } from '@nestjs/swagger';
import { Day, Dictionary, Flag, Integer, Moment, Text } from '../platform/http/fields.ts';
import { PageQuery } from '../platform/http/page.ts';
import { PerMeasure } from './answer.dto.ts';
import type { Figures } from './measures.ts';
import { QuestionQuery } from './question.dto.ts';

export class FactsQuery extends IntersectionType(OmitType(QuestionQuery, ['by']), PageQuery) {}

export class Fact {
  @Text('The feed.')
  feed!: string;

  @Integer('The batch.')
  batch!: number;

  @Text('Its file.', { nullable: true })
  filename!: string | null;

  @Integer('The line of the file.')
  line!: number;

  @Text('The key of the source product.')
  productKey!: string;

  @Flag('False where its LOC is below `minLoc`, so that it counts as unresolved.')
  resolved!: boolean;

  @Day('Its reporting day, or the first day that it covers.')
  day!: string;

  @Day('The last day that it covers.')
  lastDay!: string;

  @Moment('Its time, in a feed that has times of day.', { nullable: true })
  at!: Date | null;

  @Dictionary('Those of its attributes that have a value.', 'string')
  attributes!: Record<string, string>;

  @PerMeasure('Its measures.')
  measures!: Figures;
}
