import type { MappedChunk } from '../../reading/map-rows.ts';
import type { Decimal } from '../../reading/values/decimal.ts';

/** What is known about a file apart from its content. */
export interface Delivery {
  fileName?: string | undefined;
  /** For a feed with no time column: the first and the last day that the file covers, as ISO dates. */
  period?: { first: string; last: string } | undefined;
  /** The zone of local times where the feed names none. By default it is UTC. */
  reportingZone?: string | undefined;
}

/** A product as a source names it. Rows share the object while it is cached, so only `key` tells two apart. */
export interface SourceProduct {
  readonly key: bigint;
  /** Empty for the reserved product of a feed that names none. */
  readonly naturalKey: string;
  /** The non-empty hints of the first row that named it. */
  readonly hints: Readonly<Record<string, string>>;
  /** For the caller to set once it has recorded the product, which saves it a lookup for each row. */
  isNoted: boolean;
}

export interface FactRow {
  /** Unique in the file, and rising. */
  line: number;
  product: SourceProduct;
  /**
   * For a timed grain, the event or the start of the period, in milliseconds since 1970; the fraction carries
   * microseconds. For any other, the number of the first day, where 1970-01-01 is 0.
   */
  time: number;
  /** The number of the last day. For a timed grain it repeats `time`. */
  last: number;
  /** In the order of the definition's `attributes`. */
  attributes: (string | null)[];
  /** In the order of the definition's `measures`. */
  measures: (Decimal | null)[];
  /** Null exactly when the feed has no `rowId`. */
  rowId: string | null;
}

export type FactChunk = MappedChunk<FactRow>;
