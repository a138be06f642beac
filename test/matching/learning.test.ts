import { expect, test } from '@jest/globals';
import { Random } from '../../scripts/model/random.ts';
import { filmSource } from '../../scripts/model/sources.ts';
import { evaluate, Matcher, shippedModel, sourceTitleOf } from '../../src/matching/index.ts';
import { bestOf, episodes, fieldsOf, film, matchOne, referencesOf } from './support.ts';

const NAMES = ['Slack Water', 'Red Sky', 'Dead Reckoning Again', 'Man Overboard', 'Safe Passage', 'Last Light'];
const shows = new Matcher([
  ...episodes('old', 'The Pilots', 1, ['Pilot', 'Sandbar', 'Fog Signal'], { year: 1990 }),
  ...episodes('new', 'The Pilots', 1, NAMES, { year: 2020 }),
  film('harbour', 'Harbour Lights', 1999),
]);

test('an alias binds a title to a series', () => {
  const aliases = [{ sourceTitle: sourceTitleOf({ title: 'Die Lotsen' }), seriesId: 'new' }];
  for (const row of ['DIE LOTSEN | 1 | 2', 'Die Lotsen: Season 1: Red Sky', 'Die Lotsen: Red Sky']) {
    const best = bestOf(matchOne(shows, row, { aliases }));
    expect([best.masterId, best.loc >= 95]).toEqual(['new1x2', true]);
  }
  const ofOtherSeries = matchOne(shows, 'Die Lotsen | 1 | Sandbar', { aliases });
  expect(ofOtherSeries.series).toEqual({ id: 'new', loc: 99 });
  expect(bestOf(ofOtherSeries).loc).toBeLessThan(50);
});

test('a source title leaves out numbering and keeps what tells namesakes apart, and is its own source title', () => {
  const titles = [
    'The Pilots: Season 2',
    'PILOTS, THE [HD]',
    'The Pilots S01E02',
    'The Pilots (2020)',
    'The Pilots (UK)',
  ];
  const sourceTitles = titles.map((title) => sourceTitleOf({ title }));
  expect(sourceTitles).toEqual(['pilots', 'pilots', 'pilots', 'pilots (2020)', 'pilots (uk)']);
  expect(sourceTitles.map((title) => sourceTitleOf({ title }))).toEqual(sourceTitles);
});

test('a confirmed row shows its siblings the series and the numbering', () => {
  expect(bestOf(matchOne(shows, 'The Pilots | 1 | 3')).loc).toBeLessThan(50);
  const confirmed = [{ fields: fieldsOf('The Pilots | 1 | 1'), masterId: 'new1x2' }];
  const best = bestOf(matchOne(shows, 'The Pilots | 1 | 3', { confirmed }));
  expect(best.masterId).toBe('new1x4');
  expect(best.loc).toBeGreaterThan(50);
});

test('a film that was confirmed in a strand does not capture the strand', () => {
  const confirmed = [{ fields: fieldsOf('Late Film | | Harbor Lts'), masterId: 'harbour' }];
  expect(bestOf(matchOne(shows, 'Late Film | | Something Else', { confirmed })).loc).toBeLessThan(5);
});

test('sure rows do the same, and the profile carries that to a later call', () => {
  const rows = [...NAMES.slice(0, 4).map((name, i) => `The Pilots | 7 | ${i + 1} - ${name}`), 'The Pilots | 7 | 5'];
  const { matches, profile } = shows.match(referencesOf(rows));
  expect(bestOf(matches[4]).masterId).toBe('new1x5');
  expect(bestOf(matches[4]).loc).toBeGreaterThan(50);
  expect(matchOne(shows, rows[4], { profile: JSON.parse(JSON.stringify(profile)) }).candidates).toEqual(
    matches[4].candidates,
  );
});

test('a bare number is trusted less in a source whose numbers often land nowhere', () => {
  const long = new Matcher(episodes('soap', 'Canal Side', 1, Array(60).fill('Untitled')));
  const locOfTwelfth = (count: number) => {
    const rows = Array.from({ length: count }, (_, i) => `Canal Side | 1 | ${i + 1}`);
    return bestOf(long.match(referencesOf(rows)).matches[11]).loc;
  };
  expect(locOfTwelfth(61)).toBeGreaterThanOrEqual(95);
  expect(locOfTwelfth(90)).toBeLessThan(95);
});

const numbered = (title: string, season: number, numbers: number[]) =>
  numbers.map((number) => `${title} | ${season} | ${number}`);
const upTo = (last: number) => Array.from({ length: last }, (_, i) => i + 1);
/** A season of which the master has only these episodes. */
const some = (id: string, title: string, season: number, numbers: number[]) =>
  episodes(
    id,
    title,
    season,
    upTo(Math.max(...numbers)).map((number) => (numbers.includes(number) ? 'Untitled' : '')),
  );

test('a late number is trusted less than an early one', () => {
  const soap = new Matcher(some('soap', 'Canal Side', 1, upTo(20)));
  const { matches } = soap.match(referencesOf(numbered('Canal Side', 1, upTo(60))));
  expect(bestOf(matches[0]).loc).toBeGreaterThan(bestOf(matches[15]).loc + 5);
});

test('numbers that land in a sparse series show that it was renamed, and in a complete one show nothing', () => {
  const rows = [
    ...numbered('Island Games Gauntlet', 9, [2, 7, 11]),
    ...numbered('Island Games Gauntlet', 20, [5, 6, 14]),
  ];
  const seriesOf = (records) => new Matcher(records).match(referencesOf(rows)).matches[0].series;
  const sparse = seriesOf([...some('g', 'The Gauntlet', 9, [2, 7, 11]), ...some('g', 'The Gauntlet', 20, [5, 6, 14])]);
  const complete = seriesOf(upTo(20).flatMap((season) => some('g', 'The Gauntlet', season, upTo(14))));
  expect(sparse?.id).toBe('g');
  expect(sparse?.loc).toBeGreaterThan(95);
  expect(complete?.loc).toBeLessThan(80);
});

test('a title whose numbers miss far more often than the others do is renumbered', () => {
  const both = new Matcher([...some('a', 'Canal Side', 1, upTo(40)), ...some('b', 'Lake Homes', 1, [12, 30])]);
  const rows = [...numbered('Lake Homes', 1, upTo(14)), ...numbered('Canal Side', 1, upTo(40))];
  const { matches, profile } = both.match(referencesOf(rows));
  expect(profile.renumbered).toEqual(['lake homes']);
  expect(bestOf(matches[11]).loc).toBeLessThan(80);
  expect(bestOf(matches[14 + 11]).loc).toBeGreaterThan(85);
});

const { master, decisions } = filmSource(new Random(7), 6000, 1500);

test.each([1, 3])('LOC stays honest with one in %i of the master', (step) => {
  const matcher = new Matcher(master.filter((_, i) => i % step === 0));
  const { matches, profile } = matcher.match(referencesOf(decisions.map(({ fields }) => fields)));
  const truths = decisions.map(({ masterId }) => (masterId && matcher.get(masterId) ? [masterId] : []));
  const { accepted, calibrationError, matchable, rows } = evaluate(
    matches.map((match, i) => ({ ...bestOf(match), truth: truths[i] })),
  );
  expect(Math.abs(profile.absentShare - (1 - matchable / rows))).toBeLessThan(0.04);
  expect(accepted.precision).toBeGreaterThan(98);
  expect(calibrationError).toBeLessThan(3);
});

test('a refit mends a bad model, and is not adopted when decisions are few or teach nothing', () => {
  const bad = { ...shippedModel, weights: { ...shippedModel.weights, 'title.same': -3 } };
  const matcher = new Matcher(master, bad);
  const mended = matcher.refit(decisions.slice(0, 600));
  expect(mended.better).toBe(true);
  expect(mended.fitted + mended.heldOut).toBe(600);
  expect(mended.refitted.errors).toBeLessThan(mended.current.errors / 2);
  expect(matcher.model).toBe(bad);
  expect(matcher.refit(decisions.slice(0, 600).toReversed())).toEqual(mended);
  expect(matcher.refit(decisions.slice(0, 20)).better).toBe(false);
  expect(matcher.refit([]).better).toBe(false);

  const unrelated = Array.from({ length: 200 }, (_, i) => ({ fields: { title: `zzq${i}x` }, masterId: null }));
  expect(matcher.refit(unrelated).better).toBe(false);
});

test('evaluate counts precision, recall and calibration', () => {
  const figures = evaluate([
    { masterId: 'a', loc: 99, truth: ['a', 'twin'] },
    { masterId: 'b', loc: 97, truth: [] },
    { masterId: 'c', loc: 60, truth: ['c'] },
    { loc: 0, truth: ['d'] },
  ]);
  expect(figures.provisional).toEqual({ loc: 50, answers: 3, precision: 66.7, recall: 66.7, f1: 66.7 });
  expect(figures.accepted).toEqual({ loc: 95, answers: 2, precision: 50, recall: 33.3, f1: 40 });
  expect(figures.calibrationError).toBe(45.3);
});
