import * as fc from 'fast-check';
import { instantText, LongNumber } from '../../src/reading/cell.ts';
import { DAY_MS, dayText } from '../../src/reading/values/days.ts';
import { addDecimals, decimalOf, decimalText, parseDecimal } from '../../src/reading/values/decimal.ts';
import { parseDuration } from '../../src/reading/values/duration.ts';
import { numberParser } from '../../src/reading/values/number.ts';
import { timeParser } from '../../src/reading/values/time.ts';

/** The result, or what a bad value should have been. */
function outcome(work: () => unknown) {
  try {
    return work();
  } catch (error: any) {
    return { expected: error.expected };
  }
}

const bad = (text: string) => ({ expected: expect.stringContaining(text) });

function numberIn(cell: any, options = {}) {
  return outcome(() => {
    const value = numberParser(options)(cell);
    return value && decimalText(value);
  });
}

test.each([
  ['12.50', '12.5'],
  ['-0', '0'],
  [' +7 ', '7'],
  ['.5', '0.5'],
  ['0,125', '0.125'],
  ['1234.567', '1234.567'],
  ['1,234.5', '1234.5'],
  ['1.234,5', '1234.5'],
  ['1.234.567', '1234567'],
  ['12,34,567', '1234567'],
  ['1\u202F234,5', '1234.5'],
  ["1'234.5", '1234.5'],
  ['1.5E+3', '1500'],
  ['1.234e3', '1234'],
  ['(12.5)', '-12.5'],
  ['−3', '-3'],
  ['$1,234.50', '1234.5'],
  ['１２', '12'],
  ['123456789012345678901234567890.1', '123456789012345678901234567890.1'],
  [318.425, '318.425'],
  [1e-7, '0.0000001'],
  [new LongNumber('9007199254740993'), '9007199254740993'],
  ['', null],
  ['N/A', null],
  [Number.NaN, null],
  ['1,234', bad('format.decimal')],
  ['318.425', bad('format.decimal')],
  ...['1,23,4', '1.2.3', '12 34', '12%', '0x10', 'inf', '-.', '#DIV/0!', '10²', '(-5)'].map((text) => [
    text,
    bad('a number'),
  ]),
  ['1e99', bad('40 digits')],
])('the number %j is %j', (cell, expected) => {
  expect(numberIn(cell)).toEqual(expected);
});

test('settings settle numbers', () => {
  expect(['.', ','].map((decimal) => numberIn('318.425', { decimal }))).toEqual(['318.425', '318425']);
  expect(numberIn('12.5', { decimal: ',' })).toEqual(bad('decimal mark'));
  expect(numberIn('-1', { nulls: ['-1'] })).toBeNull();
});

test('a number in any locale is read exactly or refused, never misread', async () => {
  const locales = fc.constantFrom(['en', '.'], ['de', ','], ['fr', ','], ['de-CH', '.'], ['en-IN', '.'], ['sv', ',']);
  const property = fc.property(
    fc.bigInt(-(10n ** 22n), 10n ** 22n),
    fc.nat(5),
    locales,
    (units, scale, [locale, decimal]) => {
      const plain = decimalText(decimalOf(units, scale));
      const text = new Intl.NumberFormat(locale, { maximumFractionDigits: 5 }).format(plain as any);
      expect(numberIn(text, { decimal })).toBe(plain);
      expect([plain, bad('format.decimal')]).toContainEqual(numberIn(text));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('sums stay exact past what a double holds', () => {
  const sum = (...terms: string[]) => decimalText(terms.map((term) => parseDecimal(term)!).reduce(addDecimals));
  expect([sum('0.1', '0.2'), sum('9007199254740991', '2', '0.01')]).toEqual(['0.3', '9007199254740993.01']);
});

test.each([
  ['1:42:07', { unit: 'seconds' }, '6127'],
  ['1:42:07', { unit: 'minutes' }, '102.116667'],
  ['100:30:00', { unit: 'hours' }, '100.5'],
  ['PT1H0.5S', { unit: 'seconds' }, '3600.5'],
  ...['1 days 02:00:30', '1 day, 2:00:30', '1.02:00:30', 'P1DT2H0M30S', '1d 2h 30s', '26 hrs, 30 seconds'].map(
    (text) => [text, { unit: 'seconds' }, '93630'],
  ),
  ['1h 30m', { unit: 'minutes' }, '90'],
  ['7:30', { unit: 'minutes', shortDuration: 'h:mm' }, '450'],
  ['7:30', { unit: 'minutes', shortDuration: 'm:ss' }, '7.5'],
  ['7:30', { unit: 'minutes' }, bad('measures.x.shortDuration')],
  ['1:42:07', {}, bad('measures.x.unit')],
])('the duration %s with %j is %j', (text: any, settings: any, expected) => {
  expect(outcome(() => decimalText(parseDuration(text, settings, 'measures.x')!))).toEqual(expected);
});

function timeIn(cell: any, options = {}, unix?: any) {
  return outcome(() => {
    const { days, clock } = timeParser(options, unix)(cell)!;
    if (days.first !== days.last) return `${dayText(days.first)}/${dayText(days.last)}`;
    if (!clock) return dayText(days.first);
    const text = instantText(days.first * DAY_MS + clock.sinceMidnight - (clock.offset ?? 0));
    return clock.offset === undefined ? text.slice(0, -1) : text;
  });
}

test.each([
  ...['2026-03-31', '2026/3/31', '20260331', 20260331, '31/03/2026', '3/31/2026', '31.03.2026', '3/31/26', '31-Mar-26']
    .concat(['31 March 2026', 'March 31st, 2026', 'Tuesday, 31 Mar 2026', '31MAR2026', '2026年3月31日'])
    .map((text) => [text, '2026-03-31']),
  ['04/04/2026', '2026-04-04'],
  ['1-Jan-55', '1955-01-01'],
  [46_023.5, '2026-01-01T12:00:00'],
  ['2026-03-31 8:05', '2026-03-31T08:05:00'],
  ['3/31/2026 12:05 AM', '2026-03-31T00:05:00'],
  ['3/31/2026, 8:05:09\u202FPM', '2026-03-31T20:05:09'],
  ['2026-03-31T20:05:09.123456789+05:30', '2026-03-31T14:35:09.123456Z'],
  ['2026-03-31 20:05:09-04', '2026-04-01T00:05:09Z'],
  ['2026-03-31 20:05:09 UTC', '2026-03-31T20:05:09Z'],
  ['20260331T200509Z', '2026-03-31T20:05:09Z'],
  ['Tue Mar 31 20:05:09 +0000 2026', '2026-03-31T20:05:09Z'],
  ['Tue, 31 Mar 2026 20:05:09 GMT', '2026-03-31T20:05:09Z'],
  ['2024-02', '2024-02-01/2024-02-29'],
  ['Sept 2026', '2026-09-01/2026-09-30'],
  ['Mar-26', '2026-03-01/2026-03-31'],
  ['2026-W53', '2026-12-28/2027-01-03'],
  ['2026-Q4', '2026-10-01/2026-12-31'],
  ['03/04/2026', bad('format.dateOrder to "DMY" or "MDY"')],
  ['26/03/31', bad('format.dateOrder to "DMY" or "YMD"')],
  ['1774987509', bad('time.unix')],
  ...['2026-02-29', '2025-W53', '2026-03-31 20:05 EST', '2026-03-31 13:00 PM', '0001-01-01', '7', 'soon'].map(
    (text) => [text, bad('a date')],
  ),
])('the time %j is %j', (cell, expected) => {
  expect(timeIn(cell)).toEqual(expected);
});

test('settings settle times', () => {
  expect(['DMY', 'MDY'].map((dateOrder) => timeIn('03/04/2026', { dateOrder }))).toEqual(['2026-04-03', '2026-03-04']);
  expect(timeIn('3/31/2026', { dateOrder: 'DMY' })).toEqual(bad('DMY order'));
  expect(timeIn(1_767_225_600.5, {}, 'seconds')).toBe('2026-01-01T00:00:00.5Z');
});
