import { isObject } from 'class-validator';
import { Day, Decimal, Dictionary, Field, Flag, Integer, OneOf, Text } from '../platform/http/fields.ts';
import type { ReadingOptions } from '../reading/options.ts';
import {
  COLUMN,
  formatFaults,
  ReadingOptionsDto,
  refuseFaults,
  Section,
  shapeFaults,
} from '../reading/settings.dto.ts';
import { SOURCE_SCHEMA, sourceFaults, Sources, storageFaults, ValueSourceDto } from '../reading/settings.dto.ts';
import { asSource } from '../reading/value-source.ts';
import { DURATION_UNITS, type DurationUnit, SHORT_DURATIONS, type ShortDuration } from '../reading/values/duration.ts';
import { UNIX_UNITS, type UnixUnit } from '../reading/values/time.ts';
import { REPEATED_HOURS, type RepeatedHour } from '../reading/values/zone.ts';
import { definitionFaults } from './definition-checks.ts';
import { type Aggregate, AGGREGATES, type Grain, GRAINS, OVERLAP_RULES, type OverlapRule } from './definition.ts';
import type { AttributeMapping, DueRule, FeedDefinition, MeasureMapping } from './definition.ts';
import type { RowFilter, TimeMapping, ValueSource } from './definition.ts';

const optional = true;
const NAME = { pattern: /^(?=.*\S)\P{Cc}+$/u, maxLength: 100 };

export class TimeMappingDto implements TimeMapping {
  @Text('Left out when the period comes with the delivery or from the file name.', { optional, ...COLUMN })
  column?: string;

  @OneOf('What one row covers.', GRAINS)
  grain!: Grain;

  @Field('The time of day, where it is apart from the date.', SOURCE_SCHEMA, { optional })
  clock?: string | ValueSource;

  @Text('For the `period` grain: the column with the last day.', { optional, ...COLUMN })
  lastColumn?: string;

  @Text('A pattern that finds the period in the file’s name.', { optional, maxLength: 200, example: 'views_{date}*' })
  fileName?: string;

  @OneOf('Which end of its period the time names; the start unless set.', ['start', 'end'], { optional })
  marks?: 'start' | 'end';

  @Text('The zone of times with no offset; the reporting zone unless set.', { optional, example: 'Europe/Brussels' })
  zone?: string;

  @OneOf('Which pass a local time means when the clocks go back.', REPEATED_HOURS, { optional })
  repeatedHour?: RepeatedHour;

  @OneOf('The unit of times that are counted from 1970.', UNIX_UNITS, { optional })
  unix?: UnixUnit;
}

export class MeasureMappingDto extends ValueSourceDto implements MeasureMapping {
  @Flag('Makes each row count as 1.', { optional })
  count?: boolean;

  @Decimal('Multiplies each value, as for a column in thousands.', { optional, min: 1e-12, max: 1e12 })
  scale?: number;

  @Text('Text that may follow a number, such as `%` or `min`.', { optional, pattern: /[^\d\s]/, maxLength: 20 })
  suffix?: string;

  @OneOf('What durations such as 1:42:07 are converted to.', DURATION_UNITS, { optional })
  unit?: DurationUnit;

  @OneOf('What a duration such as 7:34 means.', SHORT_DURATIONS, { optional })
  shortDuration?: ShortDuration;

  @OneOf('How rows are combined; `sum` unless set.', AGGREGATES, { optional })
  aggregate?: Aggregate;

  @Text('For `avg`: the measure that weights it.', { optional })
  weight?: string;
}

export class AttributeMappingDto extends ValueSourceDto implements AttributeMapping {
  @Flag('False keeps the attribute in the atomic facts only.', { optional })
  core?: boolean;
}

export class RowFilterDto implements RowFilter {
  @Text('The column to test.', COLUMN)
  column!: string;

  @Flag('Lets a file lack the column, whose values are then empty.', { optional })
  optional?: boolean;

  @Text('Keeps the rows with one of these values.', { optional, list: true })
  in?: string[];

  @Text('Keeps the rows with none of these values.', { optional, list: true })
  notIn?: string[];
}

export class DueRuleDto implements DueRule {
  @Decimal('Hours after the end of a period by which its data should be in.', { min: 0, max: 100_000 })
  afterHours!: number;

  @Day('The first day that is expected; by default the first that was loaded.', { optional })
  since?: string;
}

/** For the OpenAPI document. Take a definition as `unknown`, and check it with `parseDefinition`. */
export class FeedDefinitionDto implements FeedDefinition {
  @Text('Who names the products. Feeds of one authority share dimension rows.', NAME)
  authority!: string;

  @Text('Feeds of one audience count the same people; the authority unless set.', { optional, ...NAME })
  audience?: string;

  @Section('What the files cannot say about themselves.', ReadingOptionsDto, { optional })
  format?: ReadingOptions;

  @Sources('The fields of the natural key: title, season, episode, year, code and any others.')
  product?: Record<string, string | ValueSource>;

  @Sources('Fields that help matching but are not in the key.')
  hints?: Record<string, string | ValueSource>;

  @Section('When each row happened.', TimeMappingDto)
  time!: TimeMapping;

  @Dictionary('The figures, by name.', MeasureMappingDto)
  measures!: Record<string, MeasureMapping>;

  @Dictionary('Texts to group and filter by, by name.', AttributeMappingDto, { optional })
  attributes?: Record<string, AttributeMapping>;

  @Section('A row is loaded if it passes them all.', RowFilterDto, { optional, list: true })
  filters?: RowFilter[];

  @OneOf('What becomes of a batch that covers a loaded period; `reject` unless set.', OVERLAP_RULES, { optional })
  overlap?: OverlapRule;

  @Text('Attributes that split a period.', { optional, list: true })
  sliceBy?: string[];

  @Text('The column that identifies a row of an `append` feed.', { optional, ...COLUMN })
  rowId?: string;

  @Integer('How many unreadable rows a batch may hold before it fails.', { optional, min: 0, max: 1_000_000 })
  allowBadRows?: number;

  @Flag('Loads rows that are labelled as totals and hold the sum of the rows next to them.', { optional })
  allowSubtotals?: boolean;

  @Flag('Keeps the quarter-hour rung for an event feed.', { optional })
  quarterHours?: boolean;

  @Section('When its data is expected.', DueRuleDto, { optional })
  due?: DueRule;
}

function* sectionFaults(definition: FeedDefinition): Generator<string> {
  const { format = {}, time, filters = [], due } = definition;
  yield* formatFaults(format);
  yield* shapeFaults(TimeMappingDto, time, 'time.');
  if (time.clock !== undefined) yield* sourceFaults(time.clock, 'time.clock');
  const types = {
    product: ValueSourceDto,
    hints: ValueSourceDto,
    measures: MeasureMappingDto,
    attributes: AttributeMappingDto,
  };
  for (const [section, type] of Object.entries(types)) {
    for (const [name, source] of Object.entries(definition[section as keyof typeof types] ?? {})) {
      yield* sourceFaults(source, `${section}.${name}`, type);
    }
  }
  for (const [index, filter] of filters.entries()) yield* shapeFaults(RowFilterDto, filter, `filters.${index}.`);
  if (due) yield* shapeFaults(DueRuleDto, due, 'due.');
}

/** A plain string names a column here too, but is stored in full, so that readers of a definition meet one form. */
function withFullSources(definition: FeedDefinition): FeedDefinition {
  const inFull = (sources: Record<string, string | ValueSource>) =>
    Object.fromEntries(Object.entries(sources).map(([name, source]) => [name, asSource(source)]));
  const { measures, attributes } = definition;
  return { ...definition, measures: inFull(measures), ...(attributes && { attributes: inFull(attributes) }) };
}

/** Gives the definition that some JSON holds, or throws a `Problem` that lists its faults. */
export function parseDefinition(json: unknown): FeedDefinition {
  refuseFaults(isObject(json) ? shapeFaults(FeedDefinitionDto, json, '') : ['A feed definition must be a JSON object']);
  const definition = withFullSources(json as FeedDefinition);
  refuseFaults(sectionFaults(definition));
  refuseFaults([...storageFaults(definition), ...definitionFaults(definition)]);
  return definition;
}
