import * as fc from 'fast-check';
import { BLOCK_BYTES } from '../../src/reading/source.ts';
import { read, refusal } from './files.ts';

const POSTS = [
  { id: 1, user: { name: 'ada' }, tags: [{ text: 'x' }, { text: 'y' }] },
  { id: 2, user: null, tags: [] },
];
const lines = (records: unknown[]) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

test.each([
  ['JSON Lines', lines(POSTS), {}],
  ['an array', JSON.stringify(POSTS, null, 2), {}],
  ['an array with a row on each line', `[\n${POSTS.map((post) => JSON.stringify(post)).join(',\n')}\n]`, {}],
  ['the only array of objects', JSON.stringify({ notes: ['a'], 'page:rows': POSTS, next: null }), {}],
  ['a named array', JSON.stringify({ links: [{}], data: { posts: POSTS } }, null, 1), { rows: 'data.posts' }],
])('dotted paths reach into %s', async (_, content, options) => {
  expect((await read(content, ['ID', 'user.name', 'tags.text', 'tags.0.text'], options)).rows).toEqual([
    ['1', 'ada', '["x","y"]', 'x'],
    ['2', '', '[]', ''],
  ]);
});

test('a single line is a row, though it holds an array of objects', async () => {
  expect((await read(lines(POSTS.slice(0, 1)), ['id', 'tags.text'])).rows).toEqual([['1', '["x","y"]']]);
});

test('numbers keep every digit and take their shortest form', async () => {
  const text =
    '{"a":1234567890123456789,"b":1.0,"c":0.10000000000000000001,"d":[9007199254740993],"e":2.50000000000000000}';
  expect((await read(text, ['a', 'b', 'c', 'd', 'e'])).rows).toEqual([
    ['1234567890123456789', '1', '0.10000000000000000001', '[9007199254740993]', '2.5'],
  ]);
});

test('a member may first appear late, and is never taken from Object', async () => {
  const { rows } = await read(lines([...Array(20_000).fill({ a: 1 }), { a: 2, constructor: 'x' }]), ['constructor']);
  expect([rows[0], rows.at(-1)]).toEqual([[''], ['x']]);
});

test('a broken line is one bad row, even the first', async () => {
  const { lines: good, bad } = await read('{"a":1,}\n{"a":2}\n\n[3]\n{"a":4}\n', ['a']);
  expect(good).toEqual([2, 5]);
  expect(bad).toEqual([expect.stringMatching(/^Line 1:/), expect.stringMatching(/^Line 4:/)]);
});

test('a document gives the rows that JSON.parse does, wherever the edge of a block falls', async () => {
  const text = fc.string({ unit: fc.constantFrom('"', '\\', '[', ']', '{', '}', ',', ':', 'é') });
  const rows = fc.array(fc.record({ a: text, b: fc.array(fc.dictionary(text, text), { maxLength: 2 }) }), {
    maxLength: 4,
  });
  const property = fc.asyncProperty(rows, text, fc.nat(150), fc.nat(1), async (items, other, shift, indent) => {
    const document = { padding: 'p'.repeat(BLOCK_BYTES - 15 - shift), [other]: [other], rows: items, after: other };
    const result = await read(JSON.stringify(document, null, indent), ['a', 'b'], { rows: 'rows' });
    expect(result.rows).toEqual(items.map(({ a, b }) => [a, JSON.stringify(b)]));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a document that is cut off anywhere is refused', async () => {
  const document = JSON.stringify({ rows: POSTS, count: 2 });
  for (let length = 1; length < document.length; length++) {
    await expect(read(document.slice(0, length), ['id'])).rejects.toMatchObject({ kind: 'unreadable' });
  }
});

test.each([
  ['two arrays of objects', '{"x":[{"a":1}],"y":[{"a":2}]}', {}, refusal('ambiguous', 'format.rows')],
  ['two documents', '[{"a":1}]\n[{"a":2}]', {}, refusal('ambiguous', 'one document')],
  ['no array at the path', '{"x":[{"a":1}]}', { rows: 'y' }, refusal('missing-rows', 'arrays at "x"')],
  ['a fault in a row', '[{"a":NaN}]', {}, refusal('invalid-json', 'row 1')],
  ['a fault after the rows', '{"x":[{"a":1}],}', {}, refusal('invalid-json')],
  ['a comment', '// today\n[{"a":1}]', {}, refusal('invalid-json')],
  ['half a last line', '{"a":1}\n{"a":', {}, refusal('cut-off', 'line 2')],
  ['a misspelt member', '{"aa":1}\n{"aa":2}', {}, refusal('missing-column', 'Did you mean "aa"?')],
  ['deep nesting', `[{"a":${'['.repeat(100_000)}`, {}, refusal('past-limit', 'nesting')],
  ['a deeply nested line', `{"a":${'['.repeat(50_000)}${']'.repeat(50_000)}}`, {}, refusal('past-limit', 'nesting')],
])('JSON with %s is refused', async (_, content, options, expected) => {
  await expect(read(content, ['a'], options)).rejects.toMatchObject(expected);
});
