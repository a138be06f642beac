import { gzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { edited, read, refusal, workbook } from './files.ts';

const banner = (rows: any[][]) => [[], [null, 'Half-year report'], [], ...rows.map((row) => [null, ...row])];
const SHEETS = {
  Notes: [['About'], ['Title'], ['Figures are rounded']],
  Series: banner([
    ['Title', 'Hours', 'Rank'],
    ['Harbour Lights', 12, 1],
  ]),
  Films: banner([
    ['Hours', 'Title', 'Rank'],
    [7.5, 1984, 2],
  ]),
};
const COLUMNS = ['title', 'hours', 'rank'];

test('all sheets that hold the columns are read under their own headers, with unique lines', async () => {
  expect(await read(gzipSync(workbook(SHEETS)), COLUMNS, { sheets: ['*'] })).toMatchObject({
    rows: [
      ['Harbour Lights', '12', '1'],
      ['1984', '7.5', '2'],
    ],
    lines: [5, 10_000_005],
  });
});

test('one sheet of data needs no setting, and a sheet can be chosen', async () => {
  expect((await read(workbook({ Notes: SHEETS.Notes, Films: SHEETS.Films }), COLUMNS)).lines).toEqual([5]);
  expect((await read(workbook(SHEETS), COLUMNS, { sheets: ['films'] })).rows).toEqual([['1984', '7.5', '2']]);
});

test('dates, times, durations and errors keep their meaning', async () => {
  const cells = [
    { serial: 46_023 },
    { serial: 46_023 + 7 / 86_400 },
    { serial: 0.84375 },
    { serial: 1.5 },
    { error: '#REF!' },
  ];
  const { rows } = await read(workbook({ One: [['a'], ...cells.map((cell) => [cell])] }), ['a']);
  expect(rows.flat()).toEqual(['2026-01-01', '2026-01-01T00:00:07', '20:15:00', '36:00:00', '#REF!']);
  const mac = workbook({ One: [['a'], [{ serial: 46_023 - 1462 }], [{ serial: 0.5 }]] }, { date1904: true });
  expect((await read(mac, ['a'])).rows.flat()).toEqual(['2026-01-01', '12:00:00']);
});

test.each([
  ['a formula with no result', '<c r="A2"><f>B2*2</f><v /></c>', '=B2*2'],
  ['a formula with a result', '<c r="A2"><f>B2*2</f><v>4</v></c>', '4'],
  ['an ISO date', '<c r="A2" t="d"><v>2026-03-01T00:00:00.000Z</v></c>', '2026-03-01'],
  ['an ISO time', '<c r="A2" t="d" s="1"><v>02:00:00</v></c>', '02:00:00'],
])('%s is read', async (_, cell, text) => {
  const file = edited(workbook({ One: [['a'], [7]] }), ['<c r="A2"><v>7</v></c>', cell]);
  expect((await read(file, ['a'])).rows).toEqual([[text]]);
});

test('a sheet that is a chart is passed over', async () => {
  const file = edited(workbook({ Chart: [], Films: SHEETS.Films }), ['/worksheet"', '/chartsheet"']);
  expect((await read(file, COLUMNS)).lines).toEqual([5]);
});

test('dates from 1904 are known by either spelling of the setting', async () => {
  const file = edited(workbook({ One: [['a'], [{ serial: 46_023 - 1462 }]] }), ['date1904="0"', 'date1904="true"']);
  expect((await read(file, ['a'])).rows).toEqual([['2026-01-01']]);
});

const misspelt = {
  ...SHEETS,
  Films: [
    ['Title', 'Huors', 'Rank'],
    ['Dune Road', 1, 2],
  ],
};
const farCell = '<row r="1000000"><c r="ZZ1000000"><v>1</v></c></row>';

test.each([
  ['several sheets of data', workbook(SHEETS), {}, refusal('ambiguous', /"Series", "Films".*format.sheets/)],
  ['no such sheet', workbook(SHEETS), { sheets: ['TV'] }, refusal('missing-sheet', '"Series"')],
  ['a misspelt column in one sheet', workbook(misspelt), { sheets: ['*'] }, refusal('missing-column', 'Sheet "Films"')],
  ['its end cut off', workbook(SHEETS).subarray(0, -40), {}, refusal('damaged-file')],
  ['a cell far out', workbook({ One: farCell }), {}, refusal('past-limit', 'cells')],
  ['other content', zipSync({ 'a.csv': strToU8('a') }), {}, refusal('unknown-format', 'zip')],
])('a workbook with %s is refused', async (_, content, options, expected) => {
  await expect(read(content, COLUMNS, options)).rejects.toMatchObject(expected);
});
