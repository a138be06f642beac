import { Decimal, Text } from '../platform/http/fields.ts';

export class Audience {
  @Text('The first summed measure of the feeds; null for feeds with none, whose facts are counted.', { nullable: true })
  measure!: string | null;

  @Decimal('Its total over the visible facts.')
  amount!: number;
}
