import { expect, test } from '@jest/globals';
import { Matcher } from '../../src/matching/index.ts';
import { bestOf, film, matchOne } from './support.ts';

const goods = (id, title, attributes, kind?) => ({ id, title, attributes, kind });
const matcher = new Matcher([
  goods('kettleW', 'Norvik Rapid Kettle 1.7 L White - NK170W', { brand: 'Norvik', price: '39.99' }),
  goods('kettleB', 'Norvik Rapid Kettle 1.7 L Black - NK170B', { brand: 'Norvik', price: '39.99' }),
  goods('card16', 'Tessel Memory Card 16GB', { brand: 'Tessel', price: '9.00', gtin: '04006381333931' }),
  goods('card64', 'Tessel Memory Card 64GB', { brand: 'Tessel', price: '25.00' }),
  goods('ad15', 'Norvik Spring Sale', { brand: 'Norvik', runtime: '15' }, 'ad'),
  goods('ad30', 'Norvik Spring Sale', { brand: 'Norvik', runtime: '30' }, 'ad'),
  film('short', 'Paper Boats', 2010, { attributes: { runtime: '12' } }),
  film('long', 'Paper Boats', 2010, { attributes: { runtime: '104' } }),
]);

test.each([
  [{ title: 'Kettle, cordless', model: 'NK-170B', manufacturer: 'Norvik Home' }, 'kettleB'],
  [{ title: 'Norvik rapid kettle (white)', price: '€ 41,50' }, 'kettleW'],
  [{ title: 'Tessel 64 GB memory card' }, 'card64'],
  [{ title: 'Tessel memory card', EAN: '4006381333931' }, 'card16'],
  [{ title: 'NORVIK SPRING SALE', duration: '00:00:30' }, 'ad30'],
  [{ title: 'Paper Boats', runtime: '1h 44m' }, 'long'],
])('%j is %s', (fields, masterId) => {
  const best = bestOf(matchOne(matcher, fields));
  expect(best.masterId).toBe(masterId);
  expect(best.loc).toBeGreaterThan(80);
});

test.each([
  { title: 'Norvik Rapid Kettle 1.7 L' },
  { title: 'Norvik Spring Sale' },
  { title: 'Halden Toaster HT200', brand: 'Halden' },
])('%j is not settled', (fields) => {
  expect(bestOf(matchOne(matcher, fields)).loc).toBeLessThan(60);
});

test.each([
  [{ title: 'Norvik Rapid Kettle 1.7 L White', model: 'NK172W' }, { model: 'NK170W' }, 'two products in one range'],
  [{ title: 'Refurbished Tessel Memory Card 64GB' }, { title: 'Tessel Memory Card 64GB' }, 'compatible or refurbished'],
])('%j is told from its like', (fields, like, reason) => {
  const best = bestOf(matchOne(matcher, fields));
  expect(best.reasons.join()).toContain(reason);
  expect(best.loc).toBeLessThan(bestOf(matchOne(matcher, { ...fields, ...like })).loc);
});
