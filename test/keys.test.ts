import * as fc from 'fast-check';
import { fieldsOf, goldKeyOf, hashKey, naturalKey } from '../src/keys/natural-key.ts';
import { nfc } from '../src/keys/nfc.ts';

test.each([
  ['TMS', { title: 'SRS00928', season: 'SEA0243', episode: 'MOV09382' }, 413102387958622693n],
  ['PC&S', { title: 'Friday Fright Night', season: '2024', episode: '21 – The Thing' }, -5223191229928899480n],
  ['CODES', { code: 'EP008298780329' }, 4093386001929970204n],
])('the key of a %s row is frozen', (authority, fields, key) => {
  expect(hashKey(naturalKey(authority, fields))).toBe(key);
});

test('the key of a gold row is frozen', () => {
  expect(goldKeyOf('E21')).toBe(-4917001878256790602n);
});

test('a character that moves between two parts changes the key', () => {
  expect(naturalKey('A', { title: '123-', season: '456' })).not.toBe(naturalKey('A', { title: '123', season: '-456' }));
});

const fields = fc.dictionary(
  fc.constantFrom('title', 'season', 'episode', 'year', 'code', 'brand', 'model'),
  fc.string({ unit: 'grapheme', maxLength: 6 }),
  { noNullPrototype: true },
);

test('field order, padding and Unicode form leave the key alone', async () => {
  const property = fc.property(fields, (original) => {
    const resaved = Object.entries(original).map(([name, value]) => [name, ` ${value.normalize('NFD')}\t`]);
    expect(naturalKey('A', Object.fromEntries(resaved.reverse()))).toBe(naturalKey('A', original));
  });
  await fc.assert(property, { seed: 1 });
});

test('a natural key gives its fields back, so different fields never share one', async () => {
  const property = fc.property(fields, (original) => {
    const tidy = Object.entries(original).map(([name, value]) => [name, value.trim().normalize('NFC')]);
    expect(fieldsOf(naturalKey('A', original))).toEqual(Object.fromEntries(tidy.filter(([, value]) => value)));
  });
  await fc.assert(property, { seed: 2 });
});

test('the short cut to NFC agrees with Unicode for every pair of characters around its limit', () => {
  const characters = Array.from({ length: 0x340 }, (_, code) => String.fromCharCode(code));
  const differing = characters.flatMap((one) =>
    characters.map((other) => one + other).filter((pair) => nfc(pair) !== pair.normalize('NFC')),
  );
  expect(differing).toEqual([]);
});
