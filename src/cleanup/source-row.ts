import { fieldsOf } from '../keys/natural-key.ts';
import type { Fields } from '../matching/index.ts';
import { raw } from '../platform/database/database.ts';

/** A source row's raw values. Matching reads nothing else, so a row's copied attributes can never sway it. */
export interface SourceRow {
  key: string;
  authority: string;
  naturalKey: string;
  hints: Record<string, string> | null;
}

/** Selects a `SourceRow` from `product`. */
export const SOURCE_ROW = raw('product.key, product.authority, product.natural_key as "naturalKey", product.hints');

export const rawFieldsOf = ({ naturalKey, hints }: SourceRow): Fields => ({ ...hints, ...fieldsOf(naturalKey) });
