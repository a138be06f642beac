import { nfc } from '../../keys/nfc.ts';
import { type Cell, cellText } from '../cell.ts';
import { BadValue } from './bad-value.ts';

/** A cell as trimmed text in Unicode NFC that PostgreSQL can store and that is safe in a natural key. */
export function parseText(cell: Cell, mostLength: number): string {
  const text = cellText(cell).trim();
  if (text.length > mostLength) throw new BadValue(`a text of at most ${mostLength.toLocaleString('en')} characters`);
  if (text.includes('\u0000') || text.includes('\u001F')) {
    throw new BadValue('a text without the control characters U+0000 and U+001F');
  }
  return nfc(text.toWellFormed());
}
