import { LongNumber } from '../cell.ts';
import { LIMITS } from '../limits.ts';
import { tooDeep } from '../problems.ts';

/** A double holds any 15 digits. */
const LONG_NUMBER = /[:,[]\s*-?[\d.]{16}/;

function keepDigits(_key: string, value: unknown, { source }: { source?: string } = {}): unknown {
  if (typeof value !== 'number' || source === undefined || source.length < 16) return value;
  const shortest = /^-?\d+\.\d+$/.test(source) ? source.replace(/\.?0+$/, '') : source;
  return shortest === String(value) || shortest.length > 4 * LIMITS.digits ? value : new LongNumber(shortest);
}

/** Parses JSON without rounding long numbers, such as 64-bit ids. It throws a `SyntaxError` if the text is not JSON. */
export function parseExactJson(text: string): unknown {
  try {
    return JSON.parse(text, LONG_NUMBER.test(text) ? keepDigits : undefined);
  } catch (error) {
    throw error instanceof RangeError ? tooDeep() : error;
  }
}
