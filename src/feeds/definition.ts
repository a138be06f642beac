import type { ReadingOptions } from '../reading/options.ts';

export const GRAINS = ['event', 'quarter-hour', 'hour', 'day', 'week', 'month', 'period'] as const;
export const OVERLAP_RULES = ['reject', 'replace', 'skip', 'append'] as const;
export const AGGREGATES = ['sum', 'max', 'min', 'avg', 'last', 'none'] as const;

export type Grain = (typeof GRAINS)[number];
export type OverlapRule = (typeof OVERLAP_RULES)[number];
export type Aggregate = (typeof AGGREGATES)[number];

/** Where a value comes from: a column of the file, or one value for every row. */
export interface ValueSource {
  column?: string;
  constant?: string;
}

export interface TimeMapping {
  /** Left out when the period comes with the delivery or from the file name. */
  column?: string;
  grain: Grain;
}

export interface MeasureMapping extends ValueSource {
  aggregate?: Aggregate;
  /** For `avg`: the measure that weights it. */
  weight?: string;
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
  overlap?: OverlapRule;
  /** Attributes that split a period. */
  sliceBy?: string[];
  /** The column that identifies a row of an `append` feed. */
  rowId?: string;
  /** How many unreadable rows a batch may hold before it fails. */
  allowBadRows?: number;
  /** Keeps the quarter-hour rung for an event feed. */
  quarterHours?: boolean;
  due?: DueRule;
}

/** Whether the grain's rows are moments in time, which the reporting zone assigns to days, or plain dates. */
export const isTimed = (grain: Grain): boolean => grain === 'event' || grain === 'quarter-hour' || grain === 'hour';

/** Whether one row of the grain covers several days. */
export const spansDays = (grain: Grain): boolean => grain === 'week' || grain === 'month' || grain === 'period';
