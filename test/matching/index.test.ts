import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { Random } from '../../scripts/model/random.ts';
import { episodeSource, filmSource } from '../../scripts/model/sources.ts';
import { Matcher, termsOfRecord } from '../../src/matching/index.ts';
import { MASTER } from './hard-rows.ts';
import { bestOf, episodes, film, matchOne, referencesOf } from './support.ts';

const random = new Random(3);
const sources = [filmSource(random, 300, 80), episodeSource(random, 12, 80)];
const kettles = ['White', 'Black', 'Red'].map((colour, i) => ({ id: `k${i}`, title: `Kettle NK17${i} ${colour}` }));
const master = [...sources.flatMap((source) => source.master), ...kettles];
const references = referencesOf([
  ...sources.flatMap(({ decisions }) => decisions.map(({ fields }) => fields)),
  'Kettle NK171',
]);
const expected = new Matcher(master).match(references);

const shuffled = (items) => fc.shuffledSubarray(items, { minLength: items.length });

test('the order of records and of references changes nothing', async () => {
  const property = fc.property(shuffled(master), shuffled(references), (records, rows) => {
    const { matches, profile } = new Matcher(records).match(rows);
    expect(matches.toSorted((a, b) => Number(a.id) - Number(b.id))).toEqual(expected.matches);
    expect(profile).toEqual(expected.profile);
  });
  await fc.assert(property, { seed: 1, numRuns: 5 });
});

test('an index that was edited answers as a fresh one does', async () => {
  const edit = fc.record({ at: fc.constantFrom(...master), like: fc.option(fc.constantFrom(...master)) });
  const property = fc.property(fc.array(edit, { minLength: 100, maxLength: 300 }), (edits) => {
    const matcher = new Matcher(master);
    const records = new Map(master.map((record) => [record.id, record]));
    matcher.match(references);
    for (const { at, like } of edits) {
      if (like) matcher.upsert(records.set(at.id, { ...like, id: at.id }).get(at.id));
      else if (records.delete(at.id)) matcher.remove(at.id);
    }
    const fresh = new Matcher(records.values());
    expect(matcher.size).toBe(records.size);
    expect(matcher.match(references)).toEqual(fresh.match(references));
    expect(matcher.search(master[5].title)).toEqual(fresh.search(master[5].title));
  });
  await fc.assert(property, { seed: 2, numRuns: 8 });
});

test('any text gives LOCs that are probabilities', async () => {
  const scraps = [
    'S01',
    'E2',
    ': ',
    ' - ',
    '(',
    ')',
    '[',
    'Part ',
    'Season ',
    ' // ',
    '2020',
    '...',
    'The ',
    'Rookery',
    'Tally',
    '__proto__',
    'constructor',
    '+',
    '0',
  ];
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(fc.constantFrom(...scraps)).map((parts) => parts.join('')),
  );
  const fields = fc.dictionary(
    fc.constantFrom('title', 'title', 'season', 'episode', 'year', 'code', 'runtime', 'price', 'constructor'),
    text,
  );
  const matcher = new Matcher([...MASTER, ...kettles]);
  const property = fc.property(fields, text, text, (row, title, other) => {
    matcher.upsert({ id: 'odd', title, season: other, episodeTitle: other });
    const locs = matchOne(matcher, row).candidates.map(({ loc }) => loc);
    expect(locs.every((loc) => loc >= 0 && loc <= 99)).toBe(true);
    expect(locs.reduce((sum, loc) => sum + loc, 0)).toBeLessThan(100.1);
    expect(matcher.search(title).every(({ score }) => score > 0 && score <= 1)).toBe(true);
  });
  await fc.assert(property, { seed: 3, numRuns: 600 });
});

test.each([
  ['a remake', 'Gale Force Nine', film('added', 'Gale Force 9', 2026)],
  ['the title as the row spells it', 'The Millers Dauhgter', film('added', "The Miller's Dauhgter")],
  ['a namesake of the series', 'MOT | 5 | 1', episodes('added', 'Midnight Owl Theatre', 5, ['Other'])[0]],
  ['an episode of the same name', 'Visiting Hours', episodes('added', 'Another Show', 1, ['Visiting Hours'])[0]],
  [
    'a code',
    { title: 'Rookery', code: 'MV001234560000' },
    film('added', 'Other', 2001, { codes: { TMS: 'MV1234560000' } }),
  ],
])('adding %s changes a match, and shares a term with it', (_, row, record) => {
  const matcher = new Matcher(MASTER);
  const before = matchOne(matcher, row);
  matcher.upsert(record);
  expect(
    matchOne(matcher, row).candidates.find(({ masterId }) => masterId === bestOf(before).masterId)?.loc ?? 0,
  ).toBeLessThan(Math.min(95, bestOf(before).loc - 10));
  expect(termsOfRecord(record).filter((term) => before.terms.includes(term))).not.toEqual([]);
  expect(termsOfRecord(film('other', 'Unrelated')).filter((term) => before.terms.includes(term))).toEqual([]);
});

test.each([
  ['glas orchad 1962', {}, 'old'],
  ['daughter miller', {}, 'miller'],
  ['sandgl', {}, 'dune1'],
  ['lamplite', {}, 'owl5x1'],
  ['midnight owl static', {}, 'owl5x3'],
  ['midnight owl theatre s4e3', {}, 'owl4x3'],
  ['deudas', { kind: 'series' }, 'sol'],
  ['rook2', {}, 'rook2'],
  ['wel', { seriesId: 'owl' }, 'owl5x2'],
  ['5x03', { seriesId: 'owl' }, 'owl5x3'],
  ['', { seriesId: 'owl' }, 'owl4x1'],
])('a search for "%s" %j finds %s first', (query, options, masterId) => {
  expect(new Matcher(MASTER).search(query, options)[0]?.masterId).toBe(masterId);
});

test('search finds a series that the master knows only through its episodes', () => {
  expect(new Matcher(MASTER).search('midnite owl theatre', { kind: 'series' })[0]?.masterId).toBe('owl');
});
