import { gzipSync } from 'node:zlib';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { read, refusal } from './files.ts';

const optional = { repetition_type: 'OPTIONAL' };
const timestamp = (isAdjustedToUTC: boolean) => ({ type: 'TIMESTAMP', unit: 'MICROS', isAdjustedToUTC });
const MICROSECONDS = 1_767_225_600_000_001n;

const typed = new Uint8Array(
  parquetWriteBuffer({
    schema: [
      { name: 'root', num_children: 7 },
      { name: 'Price', type: 'INT64', converted_type: 'DECIMAL', scale: 2, precision: 18, ...optional },
      { name: 'share', type: 'FLOAT', ...optional },
      { name: 'id', type: 'INT64', ...optional },
      { name: 'at', type: 'INT64', logical_type: timestamp(true), ...optional },
      { name: 'local', type: 'INT64', logical_type: timestamp(false), ...optional },
      { name: 'day', type: 'INT32', converted_type: 'DATE', ...optional },
      { name: 'user', num_children: 1, ...optional },
      { name: 'name', type: 'BYTE_ARRAY', converted_type: 'UTF8', ...optional },
    ] as any,
    columnData: [
      { name: 'Price', data: [-123_456_789_012_345_678n, null] },
      { name: 'share', data: [26.7, null] },
      { name: 'id', data: [2n ** 63n - 1n, null] },
      { name: 'at', data: [MICROSECONDS, null] },
      { name: 'local', data: [MICROSECONDS, null] },
      { name: 'day', data: [20_454, null] },
      { name: 'user', data: [{ name: 'Zoë' }, null] },
    ],
  }),
);

test.each([
  ['plain', typed],
  ['gzipped', gzipSync(typed)],
])('typed values of a %s file are exact', async (_, content) => {
  const expected = {
    price: '-1234567890123456.78',
    share: '26.7',
    id: '9223372036854775807',
    at: '2026-01-01T00:00:00.000001Z',
    local: '2026-01-01T00:00:00.000001',
    day: '2026-01-01',
    'user.name': 'Zoë',
  };
  expect((await read(content, Object.keys(expected))).rows).toEqual([Object.values(expected), Array(7).fill('')]);
});

test.each([700, 1_000_000])('rows are numbered across row groups of %d', async (rowGroupSize) => {
  const numbers = Array.from({ length: 150_000 }, (_, index) => index + 1);
  const columnData = [{ name: 'n', data: numbers, type: 'INT32' as const }];
  const { rows, lines } = await read(
    new Uint8Array(parquetWriteBuffer({ columnData, rowGroupSize, pageSize: 20_000 })),
    ['n'],
  );
  expect(rows.join()).toBe(numbers.join());
  expect(lines.join()).toBe(numbers.join());
});

test('a missing member and a cut-off file are refused', async () => {
  await expect(read(typed, ['user.nmae'])).rejects.toMatchObject(refusal('missing-column', '"user.name"?'));
  await expect(read(typed.subarray(0, -9), ['id'])).rejects.toMatchObject(refusal('damaged-file'));
});

test('a duration from pandas is not taken for a count of microseconds', async () => {
  const columns = [{ field_name: 'watched', numpy_type: 'timedelta64[us]' }];
  const file = parquetWriteBuffer({
    columnData: ['watched', 'views'].map((name) => ({ name, data: [90_500_000n, null], type: 'INT64' as const })),
    kvMetadata: [{ key: 'pandas', value: JSON.stringify({ columns }) }],
  });
  expect((await read(new Uint8Array(file), ['watched', 'views'])).rows).toEqual([
    ['PT90.5S', '90500000'],
    ['', ''],
  ]);
});
