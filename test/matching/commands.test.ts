import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { runCli, scratchFolder } from '../support/processes.ts';

const CASES = 'test/matching/cases';
const folder = scratchFolder();

function fileOf(name: string, content: string | Buffer): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const goldkey = (...args: string[]) => runCli(args);

const rowsOf = (csv: string) =>
  csv
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split(','));

test('match passes the hard cases', async () => {
  const out = join(folder, 'out.csv');
  expect((await goldkey('match', `${CASES}/master.csv`, `${CASES}/feed.csv`, '--out', out)).code).toBe(0);
  const written = readFileSync(out, 'utf8');
  expect(written).toMatch(/^ref,master_id,loc,/);
  const answers = new Map(rowsOf(written).map(([ref, masterId, loc]) => [ref, { masterId, loc: Number(loc) }]));
  const cases = rowsOf(readFileSync(`${CASES}/expected.csv`, 'utf8'));
  expect(answers.size).toBe(cases.length);
  expect(written).toMatch(/^c\d+,,0,,,,,,$/m);

  const failed = cases.filter(([ref, expectation, id]) => {
    const { masterId, loc } = answers.get(ref)!;
    return !{
      accept: masterId === id && loc >= 95,
      best: masterId === id && loc >= 50,
      doubt: loc < 95,
      absent: loc < 50,
    }[expectation];
  });
  expect(failed).toEqual([]);
});

test('match reads other formats, writes only ids of the master, and keeps text from being a formula', async () => {
  const master = fileOf(
    'master.csv.gz',
    gzipSync('id,title,season,episode_number,episode_title\ne1,Kiln Wars,1,1,=Firing\n'),
  );
  const feed = fileOf(
    'feed.jsonl',
    '{"Ref":1,"Title":"Kiln Wars"}\n{"Ref":2,"Title":"Kiln Wars","Season":1,"Episode":1}\n',
  );
  const [series, episode] = rowsOf((await goldkey('match', master, feed)).stdout);
  expect([series[1], Number(series[2]) < 50]).toEqual(['e1', true]);
  expect([episode[1], Number(episode[2]) >= 95, episode[6]]).toEqual(['e1', true, "'=Firing"]);
});

test.each([
  ['title\nKiln Wars\n', /bad\.csv: The file has no column "ref"/],
  ['ref,title\n1,One\n1,Two\n', /Two rows have the ref "1"/],
  ['ref,title\n,One\n', /Line 2.*expected a ref/],
  ['ref,programme\n1,One\n', /no column "title"/],
])('match refuses %j', async (content, message) => {
  const { code, stderr } = await goldkey('match', `${CASES}/master.csv`, fileOf('bad.csv', content));
  expect(code).toBe(4);
  expect(stderr).toMatch(message);
});

test('evaluate scores labels, from their own file or from the feed', async () => {
  const labels = fileOf('labels.csv', 'ref,master_id\nc1,fright3x21\nc3,\nc24,iron1\nc29,moth1|moth2\n');
  const figures = JSON.parse(
    (await goldkey('evaluate', `${CASES}/master.csv`, `${CASES}/feed.csv`, labels, '--json')).stdout,
  );
  expect(figures).toMatchObject({ rows: 4, matchable: 3, accepted: { answers: 2, precision: 50, recall: 33.3 } });

  const labelled = fileOf('labelled.csv', 'ref,title,master_id\n1,Salt & Cedar,salt\n');
  expect((await goldkey('evaluate', `${CASES}/master.csv`, labelled)).stdout).toMatch(/95\s+1\s+100\s+100\s+100/);
});
