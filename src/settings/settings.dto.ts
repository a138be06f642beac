import { PartialType } from '@nestjs/swagger';
import { PROVISIONAL_LOC } from '../cleanup/loc.ts';
import { Integer, Text } from '../platform/http/fields.ts';

const LONGEST_DELAY_HOURS = 24 * 31;

export class Settings {
  @Integer('The least LOC at which a match is accepted without review.', { min: PROVISIONAL_LOC, max: 100 })
  acceptThreshold!: number;

  @Text('The zone of the reporting day, such as America/New_York.', { maxLength: 100 })
  timeZone!: string;

  @Integer('The hour at which the reporting day starts.', { min: 0, max: 23 })
  dayStartHour!: number;

  @Integer('For how long after its end a day is held back while an expected feed is missing. Null holds none back.', {
    nullable: true,
    min: 0,
    max: LONGEST_DELAY_HOURS,
  })
  publicationDelayHours!: number | null;
}

export class SettingsChange extends PartialType(Settings, { skipNullProperties: false }) {}
