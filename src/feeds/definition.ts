import type { ReadingOptions } from '../reading/options.ts';
import type { ValueSource } from '../reading/value-source.ts';
import type { DurationUnit, ShortDuration } from '../reading/values/duration.ts';
import type { UnixUnit } from '../reading/values/time.ts';
import type { RepeatedHour } from '../reading/values/zone.ts';

export type { ValueSource };

export const GRAINS = ['event', 'quarter-hour', 'hour', 'day', 'week', 'month', 'period'] as const;
export const OVERLAP_RULES = ['reject', 'replace', 'skip', 'append'] as const;
export const AGGREGATES = ['sum', 'max', 'min', 'avg', 'last', 'none'] as const;

export type Grain = (typeof GRAINS)[number];
export type OverlapRule = (typeof OVERLAP_RULES)[number];
export type Aggregate = (typeof AGGREGATES)[number];

export interface TimeMapping {
  /** Left out when the period comes with the delivery or from the file name. */
  column?: string;
  grain: Grain;
  /** The time of day, where it is apart from the date. */
  clock?: string | ValueSource;
  /** For the `period` grain: the column with the last day. */
  lastColumn?: string;
  /** A pattern that finds the period in the name of the file, such as `views_{date}.csv`. */
  fileName?: string;
  /** Which end of its period the time names. By default it is the start. */
  marks?: 'start' | 'end';
  /** The zone of times that have no offset. By default it is the reporting zone. */
  zone?: string;
  /** Which pass is meant by a local time that occurs twice when the clocks go back. */
  repeatedHour?: RepeatedHour;
  /** The unit of times that are counted from 1970. */
  unix?: UnixUnit;
}

export interface MeasureMapping extends ValueSource {
  /** Makes each row count as 1. */
  count?: boolean;
  /** Multiplies each value, as for a column in thousands. */
  scale?: number;
  /** Text that may follow a number, such as `%` or `min`. */
  suffix?: string;
  /** What durations such as `1:42:07` are converted to. */
  unit?: DurationUnit;
  /** What a duration such as `7:34` means. */
  shortDuration?: ShortDuration;
  aggregate?: Aggregate;
  /** For `avg`: the measure that weights it. */
  weight?: string;
}

/** Keeps the rows whose value is among `in`, or not among `notIn`. */
export interface RowFilter {
  column: string;
  /** Lets a file lack the column, whose values are then empty. */
  optional?: boolean;
  in?: string[];
  notIn?: string[];
}

export interface AttributeMapping extends ValueSource {
  /** False keeps the attribute in the atomic facts only. */
  core?: boolean;
}

/** When a feed's data is expected. */
export interface DueRule {
  /** Hours after the end of a period by which its data should be in. */
  afterHours: number;
  /** The first day that is expected; by default the first that was loaded. */
  since?: string;
}

/** How to read a source's files, and what its figures mean. */
export interface FeedDefinition {
  authority: string;
  /** Feeds of one audience count the same people. By default it is the authority. */
  audience?: string;
  format?: ReadingOptions;
  /** A plain string names a column. Left out by a feed that names no product. */
  product?: Record<string, string | ValueSource>;
  /** Fields that help matching but are not in the key. */
  hints?: Record<string, string | ValueSource>;
  time: TimeMapping;
  measures: Record<string, MeasureMapping>;
  attributes?: Record<string, AttributeMapping>;
  /** A row is loaded if it passes them all. */
  filters?: RowFilter[];
  overlap?: OverlapRule;
  /** Attributes that split a period. */
  sliceBy?: string[];
  /** The column that identifies a row of an `append` feed. */
  rowId?: string;
  /** How many unreadable rows a batch may hold before it fails. */
  allowBadRows?: number;
  /** Loads rows that are labelled as totals and hold the sum of the rows next to them. */
  allowSubtotals?: boolean;
  /** Keeps the quarter-hour rung for an event feed. */
  quarterHours?: boolean;
  due?: DueRule;
}

/** Whether the grain's rows are moments in time, which the reporting zone assigns to days, or plain dates. */
export const isTimed = (grain: Grain): boolean => grain === 'event' || grain === 'quarter-hour' || grain === 'hour';

/** Whether one row of the grain covers several days. */
export const spansDays = (grain: Grain): boolean => grain === 'week' || grain === 'month' || grain === 'period';
