import { hashKey, PART_SEPARATOR } from '../../keys/natural-key.ts';
import { type Fields, sourceTitleOf } from '../../matching/index.ts';

/** What the rows of one authority with one series title share. A row with no title has none. */
export function titleKeyOf(authority: string, fields: Fields): string | undefined {
  const sourceTitle = sourceTitleOf(fields);
  return sourceTitle ? String(hashKey(authority + PART_SEPARATOR + sourceTitle)) : undefined;
}
