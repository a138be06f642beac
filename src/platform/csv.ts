import { Readable } from 'node:stream';
import { stringify } from 'csv-stringify';

const PLAIN_NUMBER = /^-?\d+(\.\d+)?$/;
const FORMULA_START = /^'*[=+\-@\t\r＝＋－＠]/;

/** A spreadsheet rounds a 64-bit key unless it does not look like a number. */
export const keyAsText = (key: string): string => `k${key}`;

/** A spreadsheet would run text that starts like a formula; after an apostrophe it stays text. */
export const defuse = (text: string) => (FORMULA_START.test(text) && !PLAIN_NUMBER.test(text) ? `'${text}` : text);

/** Takes off the apostrophe that `defuse` added. */
export const undefuse = (text: string) => (text[0] === "'" && defuse(text.slice(1)) === text ? text.slice(1) : text);

/** CSV that is safe to open in a spreadsheet. The byte order mark tells Excel that it is UTF-8. */
export function toCsv(columns: string[], rows: Iterable<unknown[]> | AsyncIterable<unknown[]>): Readable {
  const cast = { string: defuse, date: (date: Date) => date.toISOString(), boolean: String };
  return Readable.from(rows).compose(stringify({ bom: true, header: true, columns, cast }));
}
