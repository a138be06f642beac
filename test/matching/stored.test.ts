import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { Matcher, shippedModel, sourceTitleOf, termsOfRecord } from '../../src/matching/index.ts';
import { ACCEPTED, MASTER } from './hard-rows.ts';
import { bestOf, fieldsOf, film, referencesOf } from './support.ts';

const stored = (name: string) =>
  JSON.parse(readFileSync(new URL(`releases/0.1.0/${name}.generated.json`, import.meta.url), 'utf8'));
const [model, profile] = [stored('model'), stored('profile')];
const references = referencesOf(ACCEPTED.map(([row]) => row));

test.each([
  ['model', model, undefined],
  ['profile', shippedModel, profile],
  ['model and profile', model, profile],
])('a %s that 0.1.0 stored still finds each product', (_, storedModel, storedProfile) => {
  const { matches } = new Matcher(MASTER, storedModel).match(references, { profile: storedProfile });
  expect(matches.map((match) => bestOf(match).masterId)).toEqual(ACCEPTED.map(([, masterId]) => masterId));
  expect(Math.min(...matches.map((match) => bestOf(match).loc))).toBeGreaterThan(80);
});

test('a subtitled record still finds the rows that 0.1.0 matched to the start of its title', () => {
  expect(termsOfRecord(film('f', 'Rovers v United: The Replay'))).toContain('roversvunited');
});

test('a habit that is newer than a model starts from its usual share', () => {
  const rows = referencesOf(Array.from({ length: 40 }, (_, i) => `Film${i}x (${i % 2 ? 2001 : 1999})`));
  const films = rows.map((_, i) => film(`f${i}`, `Film${i}x`, 2000));
  const { habits } = new Matcher(films, model).match(rows).profile;
  expect(habits['year.before']).toBeCloseTo(1, 0);
});

test('a model that 0.1.0 stored can be refitted, and gains the newer signs', () => {
  const decisions = ACCEPTED.map(([row, masterId]) => ({ fields: fieldsOf(row), masterId, authority: 'a' }));
  const { weights } = new Matcher(MASTER, model).refit(decisions, new Map([['a', profile]])).model;
  expect(Object.keys(weights)).toEqual(Object.keys(shippedModel.weights));
  expect(Object.values(weights).every(Number.isFinite)).toBe(true);
});

test.each([
  ['Северный причал', 'северныи причал'],
  ['$9 a Week', '9 a week'],
  ['One Hundred Stairs 2.0 Live', '1 hundred stairs 2 0 live'],
  ['Rovers v United', 'rovers v united'],
  ['Copper Glen II', 'copper glen 2'],
])('the source title of %s is the one that aliases were stored by, and terms still find its rows', (title, stored) => {
  expect(sourceTitleOf({ title })).toBe(stored);
  expect(termsOfRecord(film('f', title))).toContain(stored.replaceAll(' ', ''));
});
