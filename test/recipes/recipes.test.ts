import { execFile } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import Papa from 'papaparse';
import { readParquet } from '../support/parquet.ts';
import { scratchFolder } from '../support/processes.ts';
import { ADMIN_KEY, TestService } from '../support/service.ts';

// Each test runs the commands in a recipe's README, and compares their files with sums made here from the data alone.

let service: TestService;
let folder: string;

beforeEach(async () => {
  service = await new TestService().start({ TZ: 'Pacific/Auckland' });
  folder = scratchFolder();
});
afterEach(() => service.stop());

const open = (recipe: string) => cpSync(join('examples/recipes', recipe), folder, { recursive: true });
const read = (file: string) => readFileSync(join(folder, file), 'utf8');
const table = (file: string): any[] =>
  Papa.parse(read(file), {
    header: true,
    skipEmptyLines: true,
    dynamicTyping: (name) => !/time|hour/i.test(String(name)),
  }).data;
const dataFiles = (extension: string) => readdirSync(join(folder, 'data')).filter((name) => name.endsWith(extension));
const jsonLines = (name: string): any[] =>
  read(`data/${name}`)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

async function followReadme() {
  const [, commands] = /```sh\n(.*?)```/s.exec(read('README.md'))!;
  const script = `set -e\ngoldkey() { "$NODE" "$BIN" "$@"; }\n${commands}`;
  const env = {
    NODE: process.execPath,
    BIN: resolve('bin/goldkey.js'),
    GOLDKEY_URL: service.url,
    GOLDKEY_KEY: ADMIN_KEY,
  };
  await promisify(execFile)('sh', ['-c', script], { cwd: folder, env: { PATH: process.env.PATH, ...env } });
}

/** Checks that a file lists each distinct key once, followed by how often it occurs. */
function expectCounts(file: string, keys: string[][]) {
  const counted = [...Map.groupBy(keys, String)].map(([key, { length }]) => `${key},${length}`);
  expect(counted.length).toBeGreaterThan(3);
  expect(
    table(file)
      .map((row) => Object.values(row).join())
      .toSorted(),
  ).toEqual(counted.toSorted());
}

test('daily snapshot', async () => {
  open('daily-snapshot');
  await followReadme();

  // The report rounds to two places, so it may be off by a shade over 0.005.
  const average = (values: number[]) =>
    values.length === 0 ? null : expect.closeTo(sum(values) / values.length, 1.99);
  const expected = ['05', '06', '07', '08', '09'].map((date) => {
    const day = `2026-03-${date}`;
    const posts = JSON.parse(read('data/posts.json')).results.filter((post: any) => post.created_at.startsWith(day));
    const mentions = table('data/mentions.csv').filter((mention) => mention.Date === day);
    const prices = table('data/prices.csv').filter(({ Time }) => Time.startsWith(day));
    return {
      day,
      posts: posts.length,
      languages: new Set(posts.map((post: any) => post.lang)).size,
      average_likes: average(posts.flatMap((post: any) => post.metrics.likes ?? [])),
      mentions: mentions.length,
      average_tone: average(mentions.map(({ Tone }) => Tone)),
      closing_price: prices.find(({ Time }) => Time.endsWith('16:30'))?.Price ?? null,
    };
  });
  expect(table('snapshot.csv')).toEqual(expected);
});

test('archive, resumed after a crash', async () => {
  open('archive');
  await service.cli('feed', 'add', 'archive', join(folder, 'archive.json'));
  for (const name of dataFiles('.jsonl').slice(0, 2)) {
    await service.post(`/v1/feeds/archive/batches?filename=${name}`, read(`data/${name}`));
  }
  await service.stop('SIGKILL');
  await service.start();
  await followReadme();

  const delivered = dataFiles('.jsonl').flatMap((file) => jsonLines(file).map((post) => ({ file, ...post })));
  const posts = [...Map.groupBy(delivered, ({ id }) => id).values()].map(([first]) => first);
  expect(posts.length).toBeLessThan(delivered.length);
  const wordsOf = (text: string) =>
    text
      .replaceAll(/[@#]\w+/g, '')
      .toLowerCase()
      .match(/\p{L}+/gu)!;
  const pairsOf = (tags: string[]) => {
    const distinct = [...new Set(tags.map((tag) => tag.toLowerCase()))].toSorted();
    return distinct.flatMap((first, place) => distinct.slice(place + 1).map((second) => [first, second]));
  };
  expectCounts(
    'counts.csv',
    posts.map(({ file, lang, created_at }) => [file, lang, created_at.slice(0, 7)]),
  );
  expectCounts(
    'words.csv',
    posts.flatMap(({ text }) => wordsOf(text).map((word) => [word])),
  );
  expectCounts(
    'mentions.csv',
    posts.flatMap(({ user, entities }) => entities.mentions.map(({ handle }: any) => [user.handle, handle])),
  );
  expectCounts(
    'hashtag-pairs.csv',
    posts.flatMap(({ entities }) => pairsOf(entities.hashtags)),
  );
});

test('live buzz', async () => {
  open('live-buzz');
  await followReadme();

  const scores = new Map([
    ['I love this, great start', 3],
    ['Not good at all', -1],
    ['so boring tonight', -1],
    ['never boring, always brilliant', 3],
    ["I don't hate it", 2],
    ['Awful ending. Not very good', -3],
    ['just tuned in', 0],
    ['No. Great episode though', 1],
    ['That was not bad, not bad', 2],
    ['I don’t love the new theme', -2],
  ]);
  const titleOf = (show: string) =>
    table('data/shows.csv').find(({ title }) => title.toLowerCase() === show.toLowerCase()).title;
  const quarterHourOf = (at: string) =>
    Temporal.Instant.from(at).round({ smallestUnit: 'minute', roundingIncrement: 15, roundingMode: 'floor' });
  const posts = dataFiles('.jsonl')
    .flatMap(jsonLines)
    .filter(({ at }) => at.startsWith('2026-03-06T20'));
  const expected = [...Map.groupBy(posts, ({ at, show }) => `${quarterHourOf(at).toString()},${titleOf(show)}`)]
    .map(([key, group]) => `${key},${group.length},${sum(group.map(({ text }) => scores.get(text)!))}`)
    .toSorted();
  expect(table('buzz.csv').map((row) => Object.values(row).join())).toEqual(expected);

  const { items } = await service.get('/v1/analytics?feed=buzz&by=series,quarter-hour');
  expect(sum(items.map((item: any) => item.posts))).toBe(dataFiles('.jsonl').flatMap(jsonLines).length);
});

test('monthly top 50', async () => {
  open('monthly-top-50');
  await followReadme();

  const posts = table('data/posts.csv').filter(({ time }) => time >= '2026-01' && time < '2026-04');
  const accounts = [...Map.groupBy(posts, ({ account }) => account)].map(([account, own]) => {
    let h = 0;
    while (own.filter(({ reshares }) => reshares > h).length > h) h++;
    return { account, h, own, reshares: sum(own.map(({ reshares }) => reshares)) };
  });
  expect(accounts.length).toBeGreaterThan(50);
  const top = accounts
    .toSorted((a, b) => b.h - a.h || b.reshares - a.reshares || (a.account < b.account ? -1 : 1))
    .slice(0, 50);
  const rowsOf = async (name: string) =>
    (await readParquet(readFileSync(join(folder, `${name}-2026-04-01.parquet`)))).map((row) =>
      Object.values(row).join(),
    );
  expect(await rowsOf('ranking')).toEqual(
    top.map(({ account, h, own, reshares }, place) => [place + 1, account, h, own.length, reshares].join()),
  );
  expect(await rowsOf('top-posts')).toEqual(
    top.flatMap(({ own }, place) =>
      own.map(({ account, post, time, reshares }) => [place + 1, account, post, new Date(time), reshares].join()),
    ),
  );
});
