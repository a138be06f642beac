import { gzipSync, zstdCompressSync } from 'node:zlib';
import { stringify } from 'csv-stringify/sync';
import * as fc from 'fast-check';
import { BLOCK_BYTES } from '../../src/reading/source.ts';
import { read, refusal } from './files.ts';

const COLUMNS = ['show name', 'views'];
const CLEAN = 'show name,views\nHarbour Lights,12\nCafé Nine,7\n';
const ROWS = [
  ['Harbour Lights', '12'],
  ['Café Nine', '7'],
];

test.each([
  ['a byte order mark', `\uFEFF${CLEAN}`],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR', CLEAN.replaceAll('\n', '\r')],
  ['mixed line ends', CLEAN.replace('\n', '\r\n')],
  ['no last line end', CLEAN.trimEnd()],
  ['semicolons', CLEAN.replaceAll(',', ';')],
  ['tabs', CLEAN.replaceAll(',', '\t')],
  ['bars', CLEAN.replaceAll(',', '|')],
  ['title rows', `Weekly report, final\n\nviews\nsep=,\n${CLEAN}`],
  ['blank rows', CLEAN.replaceAll('\n', '\n\n  \n,\n')],
  ['other spellings of the names', CLEAN.replace('show name,views', ' Show_Name ,VIEWS')],
  ['other and extra columns', 'views,x,show name\n12,,Harbour Lights\n7,1,Café Nine\n'],
  ['a separator after every line', CLEAN.replaceAll('\n', ',\n')],
  ['a separator after the header', CLEAN.replace('\n', ',\n')],
  ['a separator after every row', 'show name,views\nHarbour Lights,12,\nCafé Nine,7,\n'],
  ['a repeated header', CLEAN.replace('Café', 'show name,views\nCafé')],
  ['gzip', gzipSync(CLEAN)],
  ['zstd', zstdCompressSync(CLEAN)],
  ['gzip in two members', Buffer.concat([gzipSync(CLEAN.slice(0, 34)), gzipSync(CLEAN.slice(34))])],
  ['zstd in two frames', Buffer.concat([zstdCompressSync(CLEAN.slice(0, 34)), zstdCompressSync(CLEAN.slice(34))])],
])('a file with %s reads as the clean one', async (_, content) => {
  expect(await read(content, COLUMNS)).toMatchObject({ rows: ROWS, bad: [] });
});

test('any table comes back with its line numbers, wherever the edge of a block falls', async () => {
  const field = fc.string({ unit: fc.constantFrom('a', 'é', '語', '😀', '"', ',', ';', '\n', ' '), maxLength: 6 });
  const table = fc.array(
    fc.tuple(
      field.map((text) => `x${text}`),
      field,
      field,
    ),
    { minLength: 1, maxLength: 12 },
  );
  const property = fc.asyncProperty(table, fc.nat(120), fc.constantFrom('\n', '\r\n'), async (rows, shift, lineEnd) => {
    const all = [['p'.repeat(BLOCK_BYTES - 10 - shift), '', ''], ...rows];
    const text = stringify([['a', 'b', 'c'], ...all]).replaceAll('\n', lineEnd);
    let line = 2;
    const lines = all.map((row) => (line += row.join().split('\n').length) - row.join().split('\n').length);
    expect(await read(text, ['a', 'b', 'c'])).toMatchObject({ rows: all, lines, bad: [] });
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('quotes that first appear late are honoured, and progress rises to 1', async () => {
  const { rows, progress } = await read(`a,b\n${'x,1\n'.repeat(BLOCK_BYTES)}"y,z",2\n`, ['a', 'b']);
  expect(rows.at(-1)).toEqual(['y,z', '2']);
  expect(progress).toEqual(progress.toSorted((one, other) => one - other));
  expect([progress[0]! < 0.5, progress.at(-1)]).toEqual([true, 1]);
});

test('a row of another width is a bad row, and takes nothing from its neighbours', async () => {
  const { rows, bad } = await read('a,b,c\n1,2,3\n4,5\n6,7,8,\n9,10,11\n', ['a', 'c']);
  expect(rows).toEqual([
    ['1', '3'],
    ['9', '11'],
  ]);
  expect(bad).toEqual([expect.stringMatching(/^Line 3.*3 fields, not 2/), expect.stringMatching(/^Line 4.*not 4/)]);
});

test.each([
  ['an open quote', 'a,b\n1,2\n"3,4\n5,6\n', refusal('broken-quotes', 'Line 3')],
  ['a stray quote', 'a,b\n"Big" Night,2\n"x",3\n', refusal('broken-quotes', 'format.quote')],
  ['half a last row', 'a,b\n1,2\n3', refusal('cut-off', 'line 3')],
  ['half a gzip stream', gzipSync('a,b\n1,2\n').subarray(0, -4), refusal('damaged-file', 'gzip')],
  ['half a zstd stream', zstdCompressSync('a,b\n1,2\n').subarray(0, -2), refusal('damaged-file', 'zstd')],
  ['half a character', Buffer.from('a,b\n1,é').subarray(0, -1), refusal('wrong-encoding', 'cut off')],
  ['another encoding', Buffer.from('a,b\né,2\n', 'latin1'), refusal('wrong-encoding', 'format.encoding')],
  ['no content', ' \n', refusal('empty-file')],
  ['a misspelt column', 'a,bb\n1,2\n', refusal('missing-column', 'Did you mean "bb"?')],
  ['a column twice', 'a,b,b\n1,2,3\n', refusal('repeated-column', 'Columns 2 and 3')],
  ['a row of totals', 'a,b\nx,2\nGrand total,2\n', refusal('ambiguous', 'format.footerRows')],
  ['totals above notes', 'a,b\nx,2\nTotal,2\nSource: us,\n', refusal('ambiguous', 'format.footerRows to 2')],
  ['dated totals', 'a,b\n2026-03-01,x\n2026-03-01,Total\n', refusal('ambiguous', 'format.footerRows to 1')],
  ['totals at the top', 'a,b\nTotal,2\nx,2\n', refusal('ambiguous', 'format.skipRows')],
  ['xz around it', Buffer.from('fd377a585a00', 'hex'), refusal('unknown-format', 'xz')],
  ['too many columns', `a,b${',c'.repeat(2000)}\n`, refusal('past-limit', '2,000 columns')],
  ['an endless row', `a,b\n${'x'.repeat(5_000_000)}`, refusal('past-limit', 'line 2')],
  ['an old workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), refusal('unknown-format', 'xls')],
])('a file with %s is refused', async (_, content, expected) => {
  await expect(read(content, ['a', 'b'])).rejects.toMatchObject(expected);
});

test('a file with no header does not get one of two separators that both fit', async () => {
  await expect(read('1,5;2\n', ['a'], { columns: ['a', 'b'] })).rejects.toMatchObject(
    refusal('ambiguous', 'format.separator'),
  );
});

test('a file that unpacks out of all proportion is refused', async () => {
  const megabyte = gzipSync(`,${' '.repeat(2 ** 20)}\n`);
  const bomb = Buffer.concat([gzipSync('a,b\n'), ...Array(300).fill(megabyte)]);
  await expect(read(bomb, ['a', 'b'])).rejects.toMatchObject(refusal('past-limit', 'unpacked'));
});

test.each([
  [{ encoding: 'windows-1252' }, Buffer.from('a,b\n\x96\xe9,2\n', 'latin1'), ['–é', '2']],
  [{ encoding: 'utf-16le' }, Buffer.from('\uFEFFa\tb\r\né\t2\r\n', 'utf16le'), ['é', '2']],
  [{ quote: 'none' }, 'a\tb\n"Big" Night\t2\n', ['"Big" Night', '2']],
  [{ separator: '^' }, 'a^b\n1,5^2\n', ['1,5', '2']],
  [{ headerRow: 3 }, 'a,b\nx,y\nb,a\n1,2\n', ['2', '1']],
  [{ skipRows: 1, footerRows: 2 }, 'a,b\n,thousands\n1,2\nTotal,2\nSource: us\n\n', ['1', '2']],
  [{ columns: ['b', 'a'] }, '1,5;2,5\n', ['2,5', '1,5']],
  [{ footerRows: 0 }, 'a,b\nTotal,2', ['Total', '2']],
])('the setting %j settles a file', async (options, content, row) => {
  expect(await read(content, ['a', 'b'], options)).toMatchObject({ rows: [row], bad: [] });
});

test('a column that often says Total is data', async () => {
  expect((await read('a,b\n1,Total\n2,Men\n3,Total\n', ['a', 'b'])).rows).toHaveLength(3);
});
