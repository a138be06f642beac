import { readMasterFile } from '../../src/master/master-file.ts';
import { type Content, fileOf, refusal, workbook } from './files.ts';

async function readMaster(content: Content, mapping?: any) {
  const chunks = await Array.fromAsync(readMasterFile(fileOf(content), mapping));
  return { records: chunks.flatMap((chunk) => chunk.records), columns: chunks.at(-1)!.columns };
}

test('every standard column, codes and attributes are read', async () => {
  const { records, columns } = await readMaster(
    'ID,Title,kind,Series ID,season,episode_number,episode_title,year,air_date,original_title,aliases,version_of,Code:TMS,Genre,__proto__\n' +
      'E1, Harbour Lights ,Episode,S1,2.0,3,None,2019–2021,14-Aug-21,N/A,HL| Lights |,E0,EP01,Drama,x\n',
  );
  expect(JSON.parse(JSON.stringify(records))).toEqual([
    {
      id: 'E1',
      title: 'Harbour Lights',
      kind: 'episode',
      seriesId: 'S1',
      season: '2',
      episodeNumber: '3',
      episodeTitle: 'None',
      year: 2019,
      airDate: '2021-08-14',
      aliases: ['HL', 'Lights'],
      versionOf: 'E0',
      codes: { TMS: 'EP01' },
      attributes: JSON.parse('{"Genre":"Drama","__proto__":"x"}'),
    },
  ]);
  expect(columns).toEqual(expect.arrayContaining(['id', 'series_id', 'original_title', 'code:TMS', 'Genre']));
});

test('a mapping names the columns and translates values', async () => {
  const columns = { id: 'ref', title: 'name', kind: { column: 'type', values: { 'tv show': 'series' } } };
  expect(
    await readMaster(
      workbook({
        One: [
          ['ref', 'name', 'type'],
          [7, 1984, 'TV Show'],
        ],
      }),
      { columns },
    ),
  ).toEqual({
    records: [{ id: '7', title: '1984', kind: 'series' }],
    columns: ['id', 'title', 'kind'],
  });
});

test('JSON may list aliases in an array, and bring a column in late', async () => {
  const { records, columns } = await readMaster(
    '{"id":1,"title":"A"}\n{"id":2,"title":"B","aliases":["b|c","d\\"",""]}\n',
  );
  expect([records[1]!.aliases, columns]).toEqual([
    ['b|c', 'd"'],
    ['id', 'title', 'aliases'],
  ]);
});

test('an exact repeat of a row counts once', async () => {
  expect((await readMaster('id,title\n1,A\n2,B\n1,A\n')).records.map(({ id }) => id)).toEqual(['1', '2']);
});

test.each([
  ['id,name\n1,A\n', refusal('missing-column', '"title"')],
  ['id,title\n1,A\n,B\n', refusal('bad-row', 'Line 3, column "id"')],
  ['id,title\n1, \n', refusal('bad-row', 'Line 2, column "title"')],
  ['id,title,year\n1,A,soon\n', refusal('bad-row', 'column "year"')],
  ['id,title,air_date\n1,A,03/04/2026\n', refusal('ambiguous', 'format.dateOrder')],
  ['id,title\n9,A\n10,B\n10,C\n', refusal('repeated-id', /Line 4.*line 3.*title/)],
  ['id,title\nb,A\na,B\nc,C\nb,D\n', refusal('repeated-id', /Line 5.*line 2.*title/)],
  ['id,title,episode_title\n1,A,x\n2,B,\n1,A,y\n', refusal('repeated-id', /Line 4.*line 2.*episode_title/)],
])('%j is refused', async (content, expected) => {
  await expect(readMaster(content)).rejects.toMatchObject(expected);
});

test.each(['NULL', 'NA', 'NaN', '#N/A', '\\N'])('%s in an export makes no film a part of a series', async (gap) => {
  const header = 'id,title,kind,series_id,season,episode_number,episode_title,original_title,aliases,version_of,code:X';
  const { records } = await readMaster(`${header}\n1,Glass Hill${`,${gap}`.repeat(9)}\n`);
  expect(records).toEqual([{ id: '1', title: 'Glass Hill' }]);
});

test('whole ids and codes that a data frame wrote as floats still lead to their rows', async () => {
  const { records } = await readMaster('series_id,version_of,code:X,id,title\n7.0,8.0,90.0,9,A\n1.0,,,1.1,B\n');
  expect(records).toEqual([
    { id: '9', title: 'A', seriesId: '7', versionOf: '8', codes: { X: '90' } },
    { id: '1.1', title: 'B', seriesId: '1.0' },
  ]);
});

test('a mapping cannot make the id optional', async () => {
  const columns = { id: { column: 'ref', optional: true } };
  await expect(readMaster('title,year\nA,1999\n', { columns })).rejects.toMatchObject(
    refusal('missing-column', '"id"'),
  );
});
