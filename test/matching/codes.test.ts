import { expect, test } from '@jest/globals';
import { Matcher } from '../../src/matching/index.ts';
import { bestOf, episodes, film, matchOne, series } from './support.ts';

const [first, second] = episodes('kiln', 'Kiln Wars', 1, ['First Firing', 'Cracked Glaze']);
const matcher = new Matcher([
  series('kiln', 'Kiln Wars', 2015, { codes: { TMS: 'SH008298780000' } }),
  { ...first, codes: { TMS: 'EP008298780329', PANEL: 'S9|1|1' } },
  second,
  film('moor', 'Moorland', 1971, { codes: { EIDR: '10.5240/2AB3-E09C-C23E-C126-FA98-M', SHOP: 'a1' } }),
  film('remake', 'Moorland', 2020, { codes: { SHOP: 'twin' } }),
  film('tide', 'Spring Tide Ferry', 2001, { codes: { SHOP: 'twin' } }),
  film('dub', 'Moorland (Dubbed)', 1971, { versionOf: 'moor', codes: { SHOP: 'd1' } }),
]);

test.each([
  [{ code: 'EP008298780329' }, 'kiln1x1'],
  [{ code: 'ep00829878.0329' }, 'kiln1x1'],
  [{ code: 'EP8298780329' }, 'kiln1x1'],
  [{ code: 'SH008298780000', title: 'Kiln Wars' }, 'kiln'],
  [{ code: '2ab3e09cc23ec126fa98m' }, 'moor'],
  [{ code: 'https://doi.org/10.5240/2AB3-E09C-C23E-C126-FA98-M' }, 'moor'],
  [{ title: 'S9', season: '1', episode: '1' }, 'kiln1x1'],
  [{ code: 'd1' }, 'moor'],
  [{ code: 'a1', title: 'Hochmoor' }, 'moor'],
  [{ code: 'a1', title: 'Moorland', year: '2020' }, 'moor'],
  [{ code: 'EP008298780329', title: 'Kiln Wars', season: '1', episode: '2' }, 'kiln1x1'],
])('%j is %s at 100', (fields, masterId) => {
  expect(bestOf(matchOne(matcher, fields))).toMatchObject({ masterId, loc: 100 });
});

test('a code belongs to its authority and its letter case, unless it is a TMS or EIDR id', () => {
  expect(bestOf(matchOne(matcher, { code: 'a1' }, { authority: 'SHOP' })).loc).toBe(100);
  expect(bestOf(matchOne(matcher, { code: 'A1' }, { authority: 'SHOP' })).loc).toBe(0);
  expect(bestOf(matchOne(matcher, { code: 'a1' }, { authority: 'OTHER' })).loc).toBe(0);
  expect(bestOf(matchOne(matcher, { code: 'EP008298780329' }, { authority: 'OTHER' })).loc).toBe(100);
});

test.each([
  [{ code: 'a1', title: 'Spring Tide Ferry' }, ['moor', 'tide']],
  [{ code: 'EP008298780329', title: 'Kiln Wars', episode: 'Cracked Glaze' }, ['kiln1x1', 'kiln1x2']],
])('%j goes to review with both products', (fields, ids) => {
  const { candidates } = matchOne(matcher, fields);
  expect(candidates.slice(0, 2).map(({ masterId }) => masterId)).toEqual(ids);
  expect(candidates[0].loc).toBeLessThan(50);
});

test("a series' code leaves the episode to be found", () => {
  const match = matchOne(matcher, { code: 'SH008298780000', title: 'KW', episode: 'Cracked Glaze' });
  expect(bestOf(match).masterId).toBe('kiln1x2');
  expect(match.series).toEqual({ id: 'kiln', loc: 100 });
});

test("an unlisted episode's TMS id gives its series and no product", () => {
  const match = matchOne(matcher, { code: 'EP008298780777' });
  expect(bestOf(match).loc).toBeLessThan(50);
  expect(match.series?.id).toBe('kiln');
  expect(match.series?.loc).toBeGreaterThanOrEqual(95);
});

test('a code that two products share needs the title', () => {
  expect(bestOf(matchOne(matcher, { code: 'twin' })).loc).toBe(50);
  expect(bestOf(matchOne(matcher, { code: 'twin', title: 'Spring Tide Ferry' })).masterId).toBe('tide');
});

test('a rejected product is not offered, even for its code', () => {
  const { candidates } = matchOne(matcher, { code: 'a1', title: 'Moorland' }, {}, ['moor']);
  expect(candidates.map(({ masterId }) => masterId)).toEqual(['remake']);
});
