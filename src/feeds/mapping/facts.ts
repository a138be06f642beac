import type { Coded } from '../../reading/dictionary.ts';
import type { Grid } from '../../reading/formats/header.ts';
import type { MappedChunk } from '../../reading/map-chunks.ts';
import type { Decimal } from '../../reading/values/decimal.ts';

/** What is known about a file apart from its content. */
export interface Delivery {
  fileName?: string | undefined;
  /** For a feed with no time column: the first and the last day that the file covers, as ISO dates. */
  period?: { first: string; last: string } | undefined;
  /** The zone of local times where the feed names none. By default it is UTC. */
  reportingZone?: string | undefined;
}

/** A product as a source names it. One product may have several of these, so only `key` tells two apart. */
export interface SourceProduct {
  readonly key: bigint;
  /** Empty for the reserved product of a feed that names none. */
  readonly naturalKey: string;
  /** The non-empty hints of the first row that named it. */
  readonly hints: Readonly<Record<string, string>>;
}

/** The time of a row. Rows that follow each other with the same time share the object. */
export interface TimeSpan {
  /**
   * For a timed grain, the event or the start of the period, in milliseconds since 1970; the fraction carries
   * microseconds. For any other, the number of the first day, where 1970-01-01 is 0.
   */
  readonly first: number;
  /** The number of the last day. For a timed grain it repeats `first`. */
  readonly last: number;
}

export type AttributeValues = Coded<string | null>;
export type MeasureValues = (Decimal | null)[];

/** Some facts, column by column, with the cells that they were read from. Lines are unique in the file, and rising. */
export interface Facts extends Grid {
  times: TimeSpan[];
  products: Coded<SourceProduct>;
  /** In the order of the definition's `attributes`. */
  attributes: AttributeValues[];
  /** In the order of the definition's `measures`. */
  measures: MeasureValues[];
  /** Undefined exactly when the feed has no `rowId`. */
  rowIds: string[] | undefined;
  /** How many more rows the feed's filters left out. */
  filtered: number;
}

export type FactChunk = MappedChunk<Facts>;
