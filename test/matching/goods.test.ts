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

const shop = new Matcher([
  goods('pens12', 'Inkwell Gel Pens Fine Black 12-Pack', { brand: 'Inkwell', price: '9.00' }),
  goods('pens36', 'Inkwell Gel Pens Fine Black, Box of 36', { brand: 'Inkwell', price: '11.00' }),
  goods('ram4', 'Tessel Rapid Memory Kit TRX1600C9 4GX', { brand: 'Tessel', model: 'TRX1600C9/4GX' }),
  goods('board', 'Corvo 2363 - Cork Bulletin Board Aluminium Frame', { brand: 'Corvo' }),
  goods('cam', 'Halden Pocket Camera HC-TX10', { brand: 'Halden', model: 'HC-TX10' }),
  goods('charger', 'Halden Charger for HB-20L Batteries', { brand: 'Halden', model: 'HC-20W' }),
  goods('pouch', 'Halden Pocket Soft Pouch - HPSPQ', { brand: 'Halden' }),
  goods('rail', 'Corvo Cable Panel', { brand: 'Corvo', model: 'BR2' }),
  goods('screen', 'Lumo Rear Projection Screen 60 x 80', { brand: 'Lumo' }),
  goods('strip', 'Halden 3-Outlet Power Strip', { brand: 'Halden' }),
  goods('draw', 'Sketchery 4 Standard (Jewel Case)', { brand: 'Pelican Soft' }),
  goods('drawPro', 'Sketchery 4 Professional', { brand: 'Pelican Soft' }),
  goods('drawUp', 'Sketchery 4 Professional Upgrade', { brand: 'Pelican Soft' }),
  goods('chessMac', 'Knight School (Mac)', { brand: 'Pelican Soft' }),
  goods('chessWin', 'Knight School (Windows)', { brand: 'Pelican Soft' }),
]);

test.each([
  [{ title: 'Halden Carrying Case - HP-SPQ' }, 'pouch'],
  [{ title: 'Inkwell fine gel pens, black, 36 ct' }, 'pens36'],
  [{ title: 'Pelican Soft Sketchery 4 Std (Win 98 Me 2000 XP)' }, 'draw'],
  [{ title: 'Pelican Soft Sketchery(R) 4 Pro upg' }, 'drawUp'],
  [{ title: 'Pelican Soft Sketchery 4 Pro' }, 'drawPro'],
  [{ title: 'Pelican Soft Knight School Macintosh' }, 'chessMac'],
])('the variant %j is probably %s', (fields, masterId) => {
  const best = bestOf(matchOne(shop, fields));
  expect(best.masterId).toBe(masterId);
  expect(best.loc).toBeGreaterThan(60);
});

test.each([
  [{ title: 'Tessel Rapid Memory Kit TRX1600C9', model: 'TRX1600C9/8GX' }, 'two products in one range'],
  [{ title: 'Corvo Cork Bulletin Board Aluminium Frame', model: '2305' }, 'two products in one range'],
  [{ title: 'Corvo Cable Panel', model: 'BR1' }, 'two products in one range'],
  [{ title: 'Halden Pocket Camera', model: 'HC-TX100V' }, 'model numbers'],
  [{ title: 'Halden Battery', model: 'HB-20L' }, 'accessory'],
  [{ title: 'Lumo Rear Projection Screen 80 x 80' }, 'dimensions differ'],
])('%j is another variant than the one listed', (fields, reason) => {
  expect(bestOf(matchOne(shop, fields)).reasons.join()).toContain(reason);
});

test('a count is no model number', () => {
  expect(bestOf(matchOne(shop, { title: 'Corvo 3-Outlet Travel Adapter' })).reasons.join()).not.toContain('model');
});
