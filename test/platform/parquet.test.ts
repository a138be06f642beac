import { buffer } from 'node:stream/consumers';
import * as fc from 'fast-check';
import { type ParquetColumn, toParquet } from '../../src/platform/parquet.ts';
import { decimalOf, decimalText } from '../../src/reading/values/decimal.ts';
import { readParquet } from '../support/parquet.ts';

const roundTrip = async (columns: ParquetColumn[], rows: unknown[][]) =>
  readParquet(await buffer(toParquet(columns, rows)));

test('keys, decimals and text come back exactly', async () => {
  const limit = 10n ** 20n - 1n;
  const decimal = fc
    .tuple(fc.bigInt(-limit, limit), fc.nat(18))
    .map(([units, scale]) => decimalText(decimalOf(units, scale)));
  const row = fc.record({
    key: fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n),
    amount: fc.option(decimal),
    title: fc.option(fc.string({ unit: 'grapheme' })),
  });
  const columns: ParquetColumn[] = [
    { name: 'key', type: 'bigint' },
    { name: 'amount', type: 'decimal' },
    { name: 'title', type: 'text' },
  ];
  const property = fc.asyncProperty(fc.array(row), async (rows) => {
    const given = rows.map(({ key, amount, title }) => [String(key), amount, title]);
    expect(await roundTrip(columns, given)).toEqual(rows);
  });
  await fc.assert(property, { seed: 7, numRuns: 60 });
});

test('dates, times, flags and numbers keep their types', async () => {
  const types = ['date', 'timestamp', 'boolean', 'integer', 'double'] as const;
  const [row] = await roundTrip(
    types.map((type) => ({ name: type, type })),
    [['1969-12-31', '2026-03-01 10:00:00.25+00', false, 7, '0.5']],
  );
  expect(row.date.toISOString()).toBe('1969-12-31T00:00:00.000Z');
  expect(row.timestamp.toISOString()).toBe('2026-03-01T10:00:00.250Z');
  expect(row).toMatchObject({ boolean: false, integer: 7, double: 0.5 });
});

test('places beyond the scale are rounded, and a number that does not fit is refused', async () => {
  const price: ParquetColumn[] = [{ name: 'price', type: 'decimal', scale: 2 }];
  expect(await roundTrip(price, [['0.995'], ['-0.125'], ['0.1249']])).toEqual([
    { price: '1' },
    { price: '-0.13' },
    { price: '0.12' },
  ]);
  await expect(roundTrip(price, [['9'.repeat(37)]])).rejects.toThrow('The column "price" holds 999');
  await expect(roundTrip(price, [['NaN']])).rejects.toThrow('Use CSV');
});

test('bytes leave before the rows have ended, and every row arrives', async () => {
  const count = 200_000;
  let taken = 0;
  function* rows() {
    while (taken < count) yield [taken++];
  }
  const [chunks, takenAtChunks] = [[] as Buffer[], [] as number[]];
  for await (const chunk of toParquet([{ name: 'n', type: 'integer' }], rows())) {
    chunks.push(chunk);
    takenAtChunks.push(taken);
  }
  expect(takenAtChunks[0]).toBeLessThan(count);
  const read = await readParquet(Buffer.concat(chunks));
  expect(read).toHaveLength(count);
  expect(read.every(({ n }, position) => n === position)).toBe(true);
});
