import { IntersectionType } from '@nestjs/swagger';
import { Day, Dictionary, Integer, Text } from '../../platform/http/fields.ts';

const clearable = { optional: true, nullable: true };

/** What a reviewer may set on a gold row. A field that is left out stays as it is, and null clears it. */
export class GoldFields {
  @Text('Its title. Renaming a series renames its episodes too.', { optional: true })
  title?: string;

  @Text('Such as `movie`, `series` or `episode`.', clearable)
  kind?: string | null;

  @Text('The id of an episode’s series.', clearable)
  seriesId?: string | null;

  @Text('Its season.', clearable)
  season?: string | null;

  @Text('Its number in the season.', clearable)
  episodeNumber?: string | null;

  @Text('The name of the episode.', clearable)
  episodeTitle?: string | null;

  @Integer('Its year.', { ...clearable, min: 1000, max: 2999 })
  year?: number | null;

  @Day('When it was first shown.', clearable)
  airDate?: string | null;

  @Text('Its title in its own language.', clearable)
  originalTitle?: string | null;

  @Text('All its other titles.', { ...clearable, list: true })
  aliases?: string[] | null;

  @Text('The id of the work that it is a clip, dub or edit of.', clearable)
  versionOf?: string | null;

  @Dictionary('Codes to set, by authority. An empty one is removed.', 'string', { optional: true })
  codes?: Record<string, string>;

  @Dictionary('Other columns to set. An empty one is removed.', 'string', { optional: true })
  attributes?: Record<string, string>;
}

export class Reasoned {
  @Text('Why, for the history.', { optional: true })
  reason?: string;
}

export class NewGoldProduct extends IntersectionType(GoldFields, Reasoned) {
  @Text('Its id. Without one it gets the next of GK1, GK2 and so on.', { optional: true })
  masterId?: string;
}

export class GoldEdit extends IntersectionType(GoldFields, Reasoned) {
  @Integer('The product’s `revision` when it was read. The edit is refused if it has changed since.', {
    optional: true,
  })
  revision?: number;
}

export class MergeRequest extends Reasoned {
  @Text('The id of the product that remains.')
  into!: string;
}
