import { type Cell, cellText, MergedCell, Timestamp } from '../cell.ts';
import { LIMITS } from '../limits.ts';
import { DECIMAL_MARKS, type DecimalMark, type ReadingOptions } from '../options.ts';
import { BadValue } from './bad-value.ts';
import { Convention } from './convention.ts';
import { type Decimal, decimalOf, parseDecimal } from './decimal.ts';
import { missingTest } from './missing.ts';

const LONGEST_TEXT = 4 * LIMITS.digits;
const UNCALCULATED = 'a number, not a formula: open the file in a spreadsheet and save it, which stores the results';

function notation(mark: DecimalMark, groupMark: string): RegExp {
  const inThrees = String.raw`[1-9]\d{0,2}(?<group>[${groupMark} '’])(?:\d{3}\k<group>)*\d{3}`;
  const asInIndia = String.raw`[1-9]\d?(?:[${groupMark}]\d\d)+[${groupMark}]\d{3}`;
  const whole = String.raw`(?<whole>\d*|${inThrees}${mark === '.' ? `|${asInIndia}` : ''})`;
  return new RegExp(
    String.raw`^(?<sign>[-+]?)${whole}(?:[${mark}](?<fraction>\d*))?(?:e(?<exponent>[-+]?\d{1,3}))?$`,
    'i',
  );
}

const NOTATIONS = { '.': notation('.', ','), ',': notation(',', '.') };

/** The number as `-1250e-2`, so that two readings can be compared. */
function readUnder(text: string, mark: DecimalMark): string | undefined {
  const parts = NOTATIONS[mark].exec(text)?.groups;
  if (!parts) return undefined;
  const { sign, whole = '', fraction = '', group, exponent } = parts;
  const digits = whole.replaceAll(/\D/g, '') + fraction;
  if (digits === '' || (group && exponent)) return undefined;
  return `${sign}${digits}e${Number(exponent ?? 0) - fraction.length}`;
}

function fromReading(reading: string): Decimal {
  const [units, exponent] = reading.split('e');
  const decimal = decimalOf(BigInt(units!), 0 - Number(exponent));
  if (decimal.scale > LIMITS.digits || String(decimal.units).replace('-', '').length - decimal.scale > LIMITS.digits) {
    throw new BadValue(`a number of at most ${LIMITS.digits} digits on each side of its decimal mark`);
  }
  return decimal;
}

/** With plain digits and spaces, without a currency sign, and with the minus sign for an accountant's brackets. */
const tidy = (text: string) =>
  text
    .replaceAll(/[\s\uFF01-\uFF5E]/g, (wide) => wide.normalize('NFKC'))
    .trim()
    .replace('−', '-')
    .replace(/^\((.*)\)$/, '-$1')
    .replace(/^(-?)\p{Sc} ?| ?\p{Sc}$/u, '$1');

/** Reads the numbers of one column. `otherwise` may read text that is no number. */
export function numberParser(
  options: ReadingOptions,
  otherwise?: (text: string) => Decimal | undefined,
): (cell: Cell) => Decimal | null {
  const mark = new Convention('format.decimal', DECIMAL_MARKS, options.decimal);
  const isMissing = missingTest(options);
  const hasOwnNulls = options.nulls !== undefined;
  const expected = options.decimal ? `a number with "${options.decimal}" as its decimal mark` : 'a number';
  return (cell) => {
    if (cell instanceof Timestamp) throw new BadValue('a number, not a date');
    if (cell instanceof MergedCell) return null;
    const text = cellText(cell);
    if (text.length > LONGEST_TEXT) throw new BadValue(expected);
    if (hasOwnNulls && isMissing(text)) return null;
    const isTyped = typeof cell !== 'string';
    const plain = text.length <= LIMITS.digits ? parseDecimal(text) : undefined;
    if (plain && (plain.scale === 0 || isTyped || mark.isSettledAs('.'))) return plain;
    if (isMissing(text)) return null;
    const tidied = tidy(text);
    const reading = isTyped ? readUnder(text, '.') : mark.read((choice) => readUnder(tidied, choice));
    const decimal = reading === undefined ? otherwise?.(tidied) : fromReading(reading);
    if (decimal) return decimal;
    throw new BadValue(text.startsWith('=') ? UNCALCULATED : expected);
  };
}
