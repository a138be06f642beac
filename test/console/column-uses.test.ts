import * as fc from 'fast-check';
import { type Definition, kindOfUse, placeOf, renamed, USES, withUse } from '../../web/src/feeds/column-uses.ts';

const BLANK: Definition = { authority: 'PANEL', time: { grain: 'day' }, measures: {} };
const COLUMNS = ['Title', 'title', 'TITLE!', 'constructor', '__proto__', '2024', 'Grain', 'Views'];

function kindOf(definition: Definition, column: string): string {
  const place = placeOf(definition, column);
  return place ? kindOfUse(place) : '';
}

test('a column has the use that it was last given, and takes away only a use that one column alone can have', async () => {
  const choices = fc.array(fc.tuple(fc.constantFrom(...COLUMNS), fc.constantFrom('', ...USES.keys())), {
    maxLength: 30,
  });
  const property = fc.property(choices, (steps) => {
    let definition = BLANK;
    const expected = new Map(COLUMNS.map((column) => [column, '']));
    for (const [column, kind] of steps) {
      definition = withUse(definition, column, kind);
      for (const [other, use] of expected) if (use === kind && USES.get(kind)?.name) expected.set(other, '');
      expected.set(column, kind);
    }
    expect(new Map(COLUMNS.map((column) => [column, kindOf(definition, column)]))).toEqual(expected);
    expect(definition.time.grain).toBe('day');
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a renamed measure keeps its options and its place as the first', () => {
  const definition = { ...BLANK, measures: { a: { column: 'A', scale: 1000 }, b: { column: 'B' } } };
  expect(Object.entries(renamed(definition, { section: 'measures', name: 'a' }, 'views').measures)).toEqual([
    ['views', { column: 'A', scale: 1000 }],
    ['b', { column: 'B' }],
  ]);
});
