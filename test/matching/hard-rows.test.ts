import { describe, expect, test } from '@jest/globals';
import { Matcher } from '../../src/matching/index.ts';
import * as hardRows from './hard-rows.ts';
import * as listingRows from './listing-rows.ts';
import * as streamingRows from './streaming-rows.ts';
import { bestOf, film, matchOne, referencesOf } from './support.ts';

describe.each([
  ['a studio', hardRows],
  ['a broadcaster', listingRows],
  ['a streaming service', streamingRows],
])('against the master of %s', (_, { MASTER, ACCEPTED, LIKELY, DOUBTFUL, ABSENT }) => {
  const matcher = new Matcher(MASTER);

  test.each(ACCEPTED)('%j is surely %s', (row, masterId) => {
    const best = bestOf(matchOne(matcher, row));
    expect(best.masterId).toBe(masterId);
    expect(best.loc).toBeGreaterThanOrEqual(95);
    expect(best.loc).toBeLessThanOrEqual(99);
  });

  test.each(LIKELY)('%j is probably %s', (row, masterId) => {
    const best = bestOf(matchOne(matcher, row));
    expect(best.masterId).toBe(masterId);
    expect(best.loc).toBeGreaterThanOrEqual(50);
  });

  test.each(DOUBTFUL)('%j goes to review', (row) => {
    expect(bestOf(matchOne(matcher, row)).loc).toBeLessThan(95);
  });

  test.each(ABSENT)('%j is not in the master', (row) => {
    expect(bestOf(matchOne(matcher, row)).loc).toBeLessThan(50);
  });
});

describe('against a master of whole series and films', () => {
  const wholes = new Matcher([
    { id: 'tide', kind: 'tv show', title: 'Tidewater' },
    { id: 'tideFilm', kind: 'feature film', title: 'Tidewater' },
    { id: 'typed', title: 'Salt Marsh Vets', attributes: { type: 'TV Show' } },
    film('rock', 'Gull Rock'),
    { id: 'dated', kind: 'series', title: 'Reed Cutters (2011)', year: 2016 },
  ]);

  test.each([
    ['Tidewater: Season 2', 'tide'],
    ['Tidewater | 2 | 5', 'tide'],
    ['Reed Cutters (2011): Season 5', 'dated'],
    ['Salt Marsh Vets | Salt Marsh Vets: Season 3', 'typed'],
  ])('%s is the series %s', (row, masterId) => {
    const best = bestOf(matchOne(wholes, row));
    expect(best.masterId).toBe(masterId);
    expect(best.loc).toBeGreaterThanOrEqual(95);
  });

  test('a season of a film is absent', () => {
    expect(bestOf(matchOne(wholes, 'Gull Rock: Season 2')).loc).toBeLessThan(50);
  });

  test('an exact title stays likely in a source that is all but absent', () => {
    const absent = Array.from({ length: 200 }, (_, i) => `Unlisted${i}x: Season 1`);
    const { matches } = wholes.match(referencesOf(['Salt Marsh Vets: Season 2', ...absent]));
    expect(bestOf(matches[0]).loc).toBeGreaterThan(50);
  });
});

const matcher = new Matcher(hardRows.MASTER);

test('a new episode of a known show has a sure series', () => {
  const { series } = matchOne(matcher, 'Midnight Owl Theatre | 5 | 4 - Cellar Door');
  expect(series?.id).toBe('owl');
  expect(series?.loc).toBeGreaterThanOrEqual(95);
});

test('a title that runs on stays its episode when other rows have tied it to the series', () => {
  const rows = ['Midnight Owl Theatre: The Well', 'Midnight Owl Theatre - The Well', 'Midnight Owl Theatre The Well'];
  const { matches } = matcher.match(referencesOf(rows));
  expect(matches.map((match) => bestOf(match).masterId)).toEqual(['owl5x2', 'owl5x2', 'owl5x2']);
});

test('a candidate says why', () => {
  const { reasons } = bestOf(matchOne(matcher, 'Midnight Owl Theatre | 2021 | 2 - The Fly Trap'));
  expect(reasons).toEqual([
    'Same title',
    'The season is the year of the episode',
    'The episode numbers differ',
    'Same episode name',
  ]);
});
