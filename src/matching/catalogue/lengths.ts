import type { MasterRecord } from '../master-record.ts';

/**
 * A work's class by its runtime in minutes. Few sources report shorts, or works so obscure that the master has no
 * runtime for them; how few is a habit that each source's rows reveal.
 */
export function lengthSignOf({ attributes }: MasterRecord) {
  const minutes = Number(attributes?.runtime);
  if (!(minutes > 0)) return 'length.unknown';
  return minutes < 50 ? 'length.short' : minutes < 80 ? 'length.hour' : minutes < 95 ? 'length.feature' : 'length.long';
}
