import type { Feed } from '../feeds/layout.ts';
import type { Sql } from '../platform/database/database.ts';

export const DIMENSION_KINDS = ['product', 'time', 'source', 'attribute', 'master'] as const;

/** Whose LOC decides if a row is credited: the gold product's or the series'. */
export type Level = 'gold' | 'series';

/** A member of an answer's items. A `key` is 64 bits wide, and is text outside the database. */
export interface ItemField {
  name: string;
  type: 'text' | 'key' | 'integer' | 'date' | 'timestamp' | 'decimal';
  value: Sql;
}

/** How one feed's rows give a dimension's value. See `ROW_JOINS` for the names that the SQL may use. */
export interface Reading {
  value: Sql;
  /** The value at the end of a row's period, for rows that can straddle two. */
  endValue?: Sql;
  /** The columns that a rung must have. `day` asks for the very day, where a rung may keep only the month. */
  needs: string[];
}

/** Something to group or filter by. */
export interface Dimension {
  name: string;
  kind: (typeof DIMENSION_KINDS)[number];
  description: string;
  /** The SQL type of its values. */
  type: string;
  level?: Level;
  readFrom(feed: Feed): Reading;
  /** What an item shows of a value, with the join that the fields read. */
  show: (value: Sql) => { fields: ItemField[]; join?: Sql };
}

export const field = (name: string, type: ItemField['type'], value: Sql): ItemField => ({ name, type, value });
