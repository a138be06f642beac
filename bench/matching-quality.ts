// Scores the matcher on each set in a folder that has master.csv, feed.csv and truth.csv.
// Usage: node bench/matching-quality.ts FOLDER [--keep 50] [--unread]
// --keep leaves that percentage of each master. --unread scores only the third of the labels that is kept for measuring.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { LABEL_COLUMN, readMatcher, readReferences } from '../src/cli/match-files.ts';
import { readMasterFile } from '../src/master/master-file.ts';
import { evaluate, type Fields } from '../src/matching/index.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { keep: { type: 'string', default: '100' }, unread: { type: 'boolean' } },
});
const [folder] = positionals;
if (!folder) throw new Error('Name the folder that holds the sets.');

const digestOf = (text: string) => createHash('md5').update(text).digest();

/** Goes by the start of the title, so that a series' rows stay together. Goods all start with their brand. */
function isUnread({ title = '', brand }: Fields): boolean {
  const letters = title
    .toLowerCase()
    .replace(/^the /, '')
    .replaceAll(/[^a-z0-9]/g, '');
  return digestOf(letters.slice(0, brand === undefined ? 8 : 40))[0]! % 3 === 0;
}

async function score(set: string) {
  const matcher = await readMatcher(join(set, 'master.csv'));
  for await (const { records } of readMasterFile(join(set, 'master.csv'))) {
    for (const { id } of records) if (digestOf(id).readUInt32BE() % 100 >= Number(values.keep)) matcher.remove(id);
  }
  const references = await readReferences(join(set, 'feed.csv'));
  const labels = new Map(
    (await readReferences(join(set, 'truth.csv'), LABEL_COLUMN)).map(({ id, label }) => [id, label]),
  );
  const { matches, profile } = matcher.match(references);
  const answers = references.flatMap(({ id, fields }, i) => {
    const truth = labels
      .get(id)
      ?.split('|')
      .filter((masterId) => matcher.get(masterId));
    return truth && (!values.unread || isUnread(fields)) ? { loc: 0, ...matches[i]!.candidates[0], truth } : [];
  });
  const { rows, matchable, provisional, accepted, calibrationError } = evaluate(answers);
  return {
    labels: rows,
    'F1 at 50': provisional.f1,
    'precision at 95': accepted.precision,
    'recall at 95': accepted.recall,
    'calibration error': calibrationError,
    '% absent': Math.round(100 * (1 - matchable / rows)),
    estimated: Math.round(100 * profile.absentShare),
  };
}

const results: Record<string, unknown> = {};
for (const name of readdirSync(folder).filter((set) => existsSync(join(folder, set, 'truth.csv')))) {
  results[name] = await score(join(folder, name));
}
console.table(results);
