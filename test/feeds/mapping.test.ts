import { stringify } from 'csv-stringify/sync';
import * as fc from 'fast-check';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { readFacts } from '../../src/feeds/mapping/read-facts.ts';
import { factRows } from '../../src/feeds/preview/fact-rows.ts';
import { fieldsOf, NO_PRODUCT_KEY } from '../../src/keys/natural-key.ts';
import { instantText } from '../../src/reading/cell.ts';
import { describeBadRow } from '../../src/reading/table.ts';
import { dayText } from '../../src/reading/values/days.ts';
import { decimalText } from '../../src/reading/values/decimal.ts';
import { type Content, edited, fileOf, refusal, workbook } from '../reading/files.ts';

const BASE = { authority: 'PC&S', time: { column: 'at', grain: 'day' }, measures: { rows: { count: true } } };

async function facts(content: Content, definition: any, delivery?: any) {
  const chunks = await Array.fromAsync(readFacts(fileOf(content), { ...BASE, ...definition }, delivery));
  const rows = chunks.flatMap(factRows);
  return {
    rows,
    rowIds: chunks.flatMap((chunk) => chunk.rowIds),
    bad: chunks.flatMap((chunk) => chunk.bad).map(describeBadRow),
    filtered: chunks.reduce((sum, chunk) => sum + chunk.filtered, 0),
    measures: rows.map((row) => row.measures.map((value) => value && decimalText(value))),
  };
}

async function times(values: string[], time: object, delivery?: object) {
  const { rows, bad } = await facts(
    `at,x\n${values.map((value) => `${value}${value.includes(',') ? '' : ','}`).join('\n')}\n`,
    { time },
    delivery,
  );
  const isInstant = rows[0] && rows[0].time > 1e6;
  return [
    ...rows.map((row) => (isInstant ? instantText(row.time) : `${dayText(row.time)}/${dayText(row.last)}`)),
    ...bad,
  ];
}

test('a row gives its product, attributes, measures and id', async () => {
  const definition = {
    product: { title: { constant: 'Friday Fright Night' }, season: 'Season', episode: 'Episode' },
    hints: { runtime: 'Length' },
    attributes: {
      market: { fileName: '{value}_*' },
      device: { column: 'Device', default: 'tv' },
      gone: { column: 'z', optional: true },
    },
    measures: { views: { column: 'Millions', scale: 1e6 }, watch_minutes: { column: 'Length' }, rows: { count: true } },
    rowId: 'id',
  };
  const text =
    'at,Season,Episode,Length,Device,Millions,id\n2026-01-01,2024,21 – The Thing,1:30:00,,26.7,a\n2026-01-02,2024,21 – The Thing,,web,N/A,b\n';
  const { rows, measures, rowIds } = await facts(text, definition, { fileName: 'in/GB_week1.csv' });
  expect(rows[0]).toMatchObject({ line: 2, time: 20_454, last: 20_454, attributes: ['GB', 'tv', null] });
  expect(rowIds).toEqual(['a', 'b']);
  expect(rows[0]!.product).toMatchObject({ key: -5223191229928899480n, hints: { runtime: '1:30:00' } });
  expect(rows[1]!.product).toBe(rows[0]!.product);
  expect(measures).toEqual([
    ['26700000', '90', '1'],
    [null, null, '1'],
  ]);
});

test('the same rows give the same facts in every format', async () => {
  const title = fc.oneof(fc.stringMatching(/^[a-zé<&",;]{1,6}$/), fc.constant('N/A'));
  const amount = fc.option(fc.integer({ min: -1e9, max: 1e9 }).map((cents) => cents / 100));
  const table = fc.array(fc.tuple(fc.integer({ min: 0, max: 30_000 }).map(dayText), title, fc.nat(30), amount), {
    minLength: 1,
  });
  const header = ['at', 'title', 'season', 'amount'];
  const definition = { product: { title: 'title', season: 'season' }, measures: { amount: { column: 'amount' } } };
  const property = fc.asyncProperty(table, async (rows) => {
    const records = rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])));
    const types = ['STRING', 'STRING', 'INT32', 'DOUBLE'] as const;
    const columnData = header.map((name, at) => ({ name, type: types[at], data: rows.map((row) => row[at]) }));
    const files = [
      stringify([header, ...rows]),
      records.map((record) => JSON.stringify(record)).join('\n'),
      JSON.stringify({ records }),
      workbook({ One: [header, ...rows] }),
      new Uint8Array(parquetWriteBuffer({ columnData })),
    ];
    for (const file of files) {
      const result = await facts(file, definition);
      const found = result.rows.map((row, at) => [
        dayText(row.time),
        fieldsOf(row.product.naturalKey),
        ...result.measures[at]!,
      ]);
      expect(found).toEqual(
        rows.map(([day, name, season, value]) => [
          day,
          { title: name, season: String(season) },
          value?.toString() ?? null,
        ]),
      );
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test('every row is loaded, filtered or bad', async () => {
  const text =
    'at,title,kind\n2026-01-01,A,Daily\n2026-01-01,B,weekly\nsoon,C,daily\n2026-01-01,,daily\n2026-01-01,D\u001Fx,daily\n';
  const { rows, filtered, bad } = await facts(text, {
    product: { title: 'title' },
    filters: [{ column: 'kind', in: ['daily'] }],
  });
  expect([rows.length, filtered]).toEqual([1, 1]);
  expect(bad).toEqual([
    'Line 4, column "at": found "soon", but expected a date such as 2026-10-31.',
    'Line 5, column "title": found nothing, but expected the name or code of a product.',
    expect.stringMatching(/^Line 6, column "title": found "D\\u001fx"/),
  ]);
});

test('text after a number is dropped only where the feed names it', async () => {
  const measures = { share: { column: 'share', suffix: '%', scale: 0.01 } };
  const result = await facts('at;share\n2026-01-01;12,5 %\n2026-01-01;3\n2026-01-01;3k\n', { measures });
  expect(result).toMatchObject({
    measures: [['0.125'], ['0.03']],
    bad: [expect.stringContaining('measures.share.suffix')],
  });
});

test('a later header with an optional column does not turn the rows above it into title rows', async () => {
  const measures = { views: { column: 'views', optional: true } };
  const { rows, bad } = await facts('at,title\n2026-01-01,A\nat,title,views\n2026-01-02,B,1\n', { measures });
  expect([rows.map(({ line }) => line), bad.length]).toEqual([[2], 2]);
});

test('a feed with no product points to the reserved row', async () => {
  expect((await facts('at\n2026-01-01\n', {})).rows[0]!.product.key).toBe(NO_PRODUCT_KEY);
});

describe('a column that can be read in two ways', () => {
  const definition = { measures: { views: { column: 'views' } }, allowBadRows: 1_000_000 };
  const ambiguous = `at;views\n${'03/04/2026;1.234\n'.repeat(10_000)}`;

  test('is settled by a value far down', async () => {
    const { rows, measures, bad } = await facts(
      `${ambiguous}03/04/2026;1.234.567\n${ambiguous}13/04/2026;5\n`,
      definition,
    );
    expect([rows.length, bad, dayText(rows[0]!.time), measures[0]]).toEqual([20_002, [], '2026-04-03', ['1234']]);
  });

  test.each([
    ['nothing settles it', `${ambiguous}04/13/2026;5\n`, /Line 2, column "views".*format.decimal/],
    ['its values disagree', `${ambiguous}13/04/2026;1.5\n04/13/2026;1.5\n`, /Line 10003.*format.dateOrder/],
  ])('fails the file if %s, however many bad rows are allowed', async (_, text, message) => {
    await expect(facts(text, definition)).rejects.toMatchObject(refusal('ambiguous', message));
  });
});

describe('time', () => {
  const at = { column: 'at' };
  const brussels = { ...at, zone: 'Europe/Brussels' };

  test.each([
    [{ ...at, grain: 'week' }, '2026-01-05', '2026-01-05/2026-01-11'],
    [{ ...at, grain: 'week', marks: 'end' }, '2026-01-04', '2025-12-29/2026-01-04'],
    [{ ...at, grain: 'month' }, '2024-02-29', '2024-02-01/2024-02-29'],
    [{ ...at, grain: 'period', lastColumn: 'x' }, '2026-01-01,2026-06', '2026-01-01/2026-06-30'],
    [{ ...at, grain: 'period', lastColumn: 'x' }, '2026-01-02,2026-01-01', expect.stringContaining('not before')],
    [{ ...at, grain: 'day' }, '2026-01', expect.stringContaining('a single day')],
    [{ ...brussels, grain: 'day' }, '2026-01-01', '2026-01-01/2026-01-01'],
    [{ ...brussels, grain: 'day' }, '2025-12-31T23:00:00Z', '2026-01-01/2026-01-01'],
    [{ ...at, grain: 'event' }, '2026-07-01 12:00:00.000001', '2026-07-01T12:00:00.000001Z'],
    [{ ...brussels, grain: 'event' }, '2026-07-01T12:00-04:00', '2026-07-01T16:00:00Z'],
    [{ ...brussels, grain: 'event', clock: 'x' }, '2026-01-25T00:00:00.000000,25:30', '2026-01-26T00:30:00Z'],
    [{ ...at, grain: 'hour', marks: 'end', clock: 'x' }, '2026-01-01,24', '2026-01-01T23:00:00Z'],
    [{ ...at, grain: 'hour', marks: 'end' }, '2026-01-01 10:59:59', '2026-01-01T10:00:00Z'],
    [{ ...at, grain: 'hour', zone: 'Asia/Kolkata' }, '2026-01-01 10:20', '2026-01-01T04:30:00Z'],
    [{ ...at, grain: 'hour', zone: 'Asia/Kolkata' }, '2026-01-01T04:30Z', '2026-01-01T04:30:00Z'],
    [{ ...at, grain: 'quarter-hour' }, '2026-01-01T10:29Z', '2026-01-01T10:15:00Z'],
  ])('%j reads %s', async (time, value, expected) => {
    expect(await times([value], time)).toEqual([expected]);
  });

  test('local times are in the reporting zone unless the feed names one', async () => {
    const delivery = { reportingZone: 'America/New_York' };
    expect(await times(['2026-01-01 20:00'], { ...at, grain: 'event' }, delivery)).toEqual(['2026-01-02T01:00:00Z']);
  });

  test('a 23-hour day has no half past two', async () => {
    expect(
      await times(['2026-03-29 01:59', '2026-03-29 03:00', '2026-03-29 02:30'], { ...brussels, grain: 'event' }),
    ).toEqual(['2026-03-29T00:59:00Z', '2026-03-29T01:00:00Z', expect.stringContaining('clocks skip')]);
  });

  test('a 25-hour day has two, and the feed must say which is meant', async () => {
    const day = ['2026-10-25 01:59', '2026-10-25 02:30', '2026-10-25 03:00'];
    const clocks = async (repeatedHour?: string) =>
      (await times(day, { ...brussels, grain: 'event', repeatedHour })).map((text) => text.slice(11, 16));
    await expect(clocks()).rejects.toMatchObject(refusal('ambiguous', 'time.repeatedHour'));
    expect(await clocks('earlier')).toEqual(['23:59', '00:30', '02:00']);
    expect(await clocks('later')).toEqual(['23:59', '01:30', '02:00']);
  });

  test.each([
    ['day', '*{date}*', 'id120260101_2026-03-31.csv', '2026-03-31/2026-03-31'],
    ['month', 'views_{month}_{year}.*', 'VIEWS_feb_2024.csv.gz', '2024-02-01/2024-02-29'],
    ['period', '*_{year}{month}-{lastMonth}.xlsx', 'report_2025Jul-Dec.xlsx', '2025-07-01/2025-12-31'],
    ['period', '{date}_{lastDate}*', '20260101_20260110', '2026-01-01/2026-01-10'],
  ])('a %s comes from a name like %s', async (grain, pattern, fileName, expected) => {
    expect(await times(['1'], { grain, fileName: pattern }, { fileName })).toEqual([expected]);
  });

  test('a period that comes with the delivery must be there, and fit the grain', async () => {
    const period = { first: '2026-01-01', last: '2026-01-10' };
    const named = { grain: 'period', fileName: '{date}*' };
    expect(await times(['1'], named, { period })).toEqual(['2026-01-01/2026-01-10']);
    await expect(times(['1'], named, { fileName: 'a.csv' })).rejects.toMatchObject(refusal('wrong-file-name', 'a.csv'));
    await expect(times(['1'], { grain: 'period' })).rejects.toMatchObject(refusal('wrong-period', 'no time column'));
    await expect(times(['1'], { grain: 'week' }, { period })).rejects.toMatchObject(refusal('wrong-period', 'a week'));
  });
});

test('merged cells repeat their name or date, and their figure counts once', async () => {
  const rows = [
    ['at', 'Show', 'Season', 'Budget', 'Episode'],
    [{ serial: 46_023 }, 'Harbour Lights', 2, 50, 'One'],
    [null, null, null, null, 'Two'],
  ];
  const merges = ['A', 'B', 'C', 'D'].map((column) => `<mergeCell ref="${column}2:${column}4"/>`).join('');
  const file = edited(workbook({ One: rows }), ['</sheetData>', `</sheetData><mergeCells>${merges}</mergeCells>`]);
  const product = { title: 'Show', season: 'Season', episode: 'Episode' };
  const result = await facts(file, { product, measures: { budget: { column: 'Budget' } } });
  expect(result.rows.map((row) => [dayText(row.time), fieldsOf(row.product.naturalKey)])).toEqual([
    ['2026-01-01', { title: 'Harbour Lights', season: '2', episode: 'One' }],
    ['2026-01-01', { title: 'Harbour Lights', season: '2', episode: 'Two' }],
  ]);
  expect(result.measures).toEqual([['50'], [null]]);
});

test.each(['at,x\n2026-01-01,1\n', '{"at":"2026-01-01"}\n{"at":"2026-01-02"}\n'])(
  'a missing column is refused with what to do: %j',
  async (content) => {
    const measures = { views: { column: 'Views' } };
    await expect(facts(content, { measures })).rejects.toMatchObject(refusal('missing-column', 'mark it as optional'));
  },
);

test('the other values of a bad row do not settle the notation of their columns', async () => {
  const text = 'at;amount\nnever;1,5\n2026-01-01;2.5\n2026-01-02;1,234\n';
  const { measures, bad } = await facts(text, { measures: { amount: { column: 'amount' } } });
  expect([measures, bad.length]).toEqual([[['2.5'], ['1234']], 1]);
});

describe('subtotals between the rows', () => {
  const definition = {
    product: { title: 'title' },
    attributes: { market: { column: 'market' } },
    measures: { rows: { count: true }, views: { column: 'views' } },
  };
  const fileWith = (rows: string[]) => `at,title,market,views\n${rows.map((row) => `2026-01-01,${row}\n`).join('')}`;
  const BY_MARKET = ['Dune Road,GB,1', 'Dune Road,US,2.5', 'Dune Road,Total,3.5', 'Low Tide,GB,4'];

  test.each([
    [BY_MARKET, 'Line 4 says "Total" and holds the sum of the rows above it'],
    [
      ['Dune Road,GB,333', 'Low Tide,GB,666', 'Drama Total,GB,1000', 'Quiz,GB,4', 'Games Total,GB,4'],
      'Line 4 says "Drama Total"',
    ],
    [['Quiz,GB,9', 'Subtotal,US,3', 'Dune Road,US,1', 'Low Tide,US,2'], 'holds the sum of the rows below it'],
    [[...Array(9000).fill('Dune Road,GB,2'), 'Dune Road,TOTAL,18000', 'Quiz,GB,4'], 'Line 9002 says "TOTAL"'],
    [['Dune Road,GB,5', 'Dune Road,Total,5', 'Quiz,GB,3', 'Quiz,Total,3'], 'Line 3 says "Total"'],
    [['News,GB,9', 'Drama Total,GB,5', 'Dune Road,GB,5', 'Games Total,GB,3', 'Quiz,GB,3'], 'below it'],
  ])('are refused (%#)', async (rows, message) => {
    await expect(facts(fileWith(rows), definition)).rejects.toMatchObject(refusal('ambiguous', message));
  });

  test('can be filtered out or allowed', async () => {
    const filtered = await facts(fileWith(BY_MARKET), {
      ...definition,
      filters: [{ column: 'market', notIn: ['total'] }],
    });
    const allowed = await facts(fileWith(BY_MARKET), { ...definition, allowSubtotals: true });
    expect([filtered.rows.length, allowed.rows.length]).toEqual([3, 4]);
  });

  test('are not suspected in a title that ends like one, wherever its rows fall among small figures', async () => {
    const row = fc.tuple(fc.constantFrom('Quiz', 'Quiz', 'Low Tide', 'Dune Road', 'Dim Sum'), fc.constantFrom(1, 2));
    const property = fc.asyncProperty(fc.array(row, { minLength: 200, maxLength: 300 }), async (rows) => {
      const lines = rows.map(([title, views]) => `${title},GB,${views}`);
      expect((await facts(fileWith(lines), definition)).rows).toHaveLength(rows.length);
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
    expect((await facts(fileWith(['Quiz,GB,1', 'Quiz,US,1', 'Dim Sum,GB,2']), definition)).rows).toHaveLength(3);
  });

  test('are not suspected from a name or a sum alone', async () => {
    const rows = [
      'Quiz,GB,1',
      'Low Tide,GB,2',
      'Total Eclipse,GB,3',
      'Amor Total,GB,5',
      'Quiz,US,5',
      'Amor Total,US,5',
    ];
    expect((await facts(fileWith([...rows, 'Quiz,FR,1']), definition)).rows).toHaveLength(7);
  });
});
