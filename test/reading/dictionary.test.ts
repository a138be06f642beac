import * as fc from 'fast-check';
import { BadValues } from '../../src/reading/columns.ts';
import { codedColumn, valueAt } from '../../src/reading/dictionary.ts';
import { BadValue } from '../../src/reading/values/bad-value.ts';

const CELLS = [(row: any[]) => row[0], (row: any[]) => row[1]];

test('each row gets the value of its own cells, whatever their script and length and however often the column starts afresh', async () => {
  const text = fc.oneof(
    fc.string({ unit: fc.constantFrom('a', 'b', 'é', '字', '🎬', '\0'), maxLength: 5 }),
    fc.constantFrom('x', 'y').map((last) => 'long'.repeat(600) + last),
  );
  const chunks = fc.array(fc.array(fc.tuple(text, text), { maxLength: 80 }), { maxLength: 8 });
  const property = fc.property(chunks, fc.constantFrom(0, 5000, 1e9), (all, mostBytes) => {
    const read = codedColumn(CELLS, (row) => JSON.stringify(row), mostBytes);
    for (const rows of all) {
      const column = read(rows);
      expect(rows.map((_, row) => valueAt(column, row))).toEqual(rows.map((row) => JSON.stringify(row)));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a spelling is read once', () => {
  let reads = 0;
  const read = codedColumn(CELLS, () => reads++, 1e9);
  const rows = Array.from({ length: 30_000 }, (_, row) => [`Série ${row % 5000}`, 'x']);
  for (let from = 0; from < rows.length; from += 7500) read(rows.slice(from, from + 7500));
  expect(reads).toBe(5000);
});

test('every row with a bad spelling is refused, each time', () => {
  const read = codedColumn(
    CELLS,
    ([title]) => {
      if (title === '') throw new BadValue('a title');
      return title;
    },
    1e9,
  );
  const refused = (titles: string[]) => {
    try {
      read(titles.map((title) => [title, '1']));
      return [];
    } catch (error) {
      return error instanceof BadValues && [...error.keys()];
    }
  };
  expect([refused(['', 'a', '']), refused(['a', '']), refused(['a'])]).toEqual([[0, 2], [1], []]);
});
