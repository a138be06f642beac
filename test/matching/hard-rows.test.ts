import { expect, test } from '@jest/globals';
import { Matcher } from '../../src/matching/index.ts';
import { ABSENT, ACCEPTED, DOUBTFUL, LIKELY, MASTER } from './hard-rows.ts';
import { bestOf, matchOne } from './support.ts';

const matcher = new Matcher(MASTER);

test.each(ACCEPTED)('%s is surely %s', (row, masterId) => {
  const best = bestOf(matchOne(matcher, row));
  expect(best.masterId).toBe(masterId);
  expect(best.loc).toBeGreaterThanOrEqual(95);
  expect(best.loc).toBeLessThanOrEqual(99);
});

test.each(LIKELY)('%s is probably %s', (row, masterId) => {
  const best = bestOf(matchOne(matcher, row));
  expect(best.masterId).toBe(masterId);
  expect(best.loc).toBeGreaterThanOrEqual(50);
});

test.each(DOUBTFUL)('%s goes to review', (row) => {
  expect(bestOf(matchOne(matcher, row)).loc).toBeLessThan(95);
});

test.each(ABSENT)('%s is not in the master', (row) => {
  expect(bestOf(matchOne(matcher, row)).loc).toBeLessThan(50);
});

test('a new episode of a known show has a sure series', () => {
  const { series } = matchOne(matcher, 'Midnight Owl Theatre | 5 | 4 - Cellar Door');
  expect(series?.id).toBe('owl');
  expect(series?.loc).toBeGreaterThanOrEqual(95);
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
