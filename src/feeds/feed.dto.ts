import { Integer, Moment, Nested, Text } from '../platform/http/fields.ts';
import { FeedDefinitionDto } from './definition.dto.ts';
import type { FeedDefinition } from './definition.ts';

class VersionedDefinition {
  @Integer('Counts the definitions that the feed has had.')
  version!: number;

  @Nested('How its files are read, and what its figures mean.', () => FeedDefinitionDto)
  definition!: FeedDefinition;
}

export class FeedAnswer extends VersionedDefinition {
  @Text('Its name.')
  name!: string;
}

export class FeedVersion extends VersionedDefinition {
  @Text('Who gave this definition.')
  createdBy!: string;

  @Moment('When it was given.')
  createdAt!: Date;
}
