// Times cleanup, the review queue and one decision against a large master.
// Usage: node bench/cleanup.ts MASTER [--rows 100000] [--waiting 200000]
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { readMatcher } from '../src/cli/match-files.ts';
import { hashKey } from '../src/keys/natural-key.ts';
import { readMasterFile } from '../src/master/master-file.ts';
import type { MasterRecord } from '../src/matching/index.ts';
import { deliver, startBenchService, type ViewedProduct } from './bench-service.ts';
import { printLatency } from './latency.ts';
import { secondsOf } from './timing.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rows: { type: 'string', default: '100000' }, waiting: { type: 'string', default: '200000' } },
});
const [masterPath] = positionals;
if (!masterPath) throw new Error('Usage: node bench/cleanup.ts MASTER [--rows N] [--waiting N]');

const viewsOf = (text: string) => Math.ceil(1e6 / (1 + Number(BigInt.asUintN(16, hashKey(text)))));

/** A master record as a source might write it: exactly, in capitals, with its numbers in one field, or misspelt. */
function respell({ id, title, season, episodeNumber, year }: MasterRecord): ViewedProduct {
  const style = Number(BigInt.asUintN(8, hashKey(title))) % 5;
  const spelt = style === 0 ? title.toUpperCase() : style === 1 ? title.replace(/(?<=^.{5})./u, '') : title;
  const numbers =
    style === 2 && season ? { episode: `S${season}E${episodeNumber}` } : { season, episode: episodeNumber };
  return { title: spelt, ...numbers, year: year?.toString(), views: viewsOf(id) };
}

/** Distinct source rows, taken a whole title at a time. */
async function sampleOfMaster(path: string, count: number): Promise<ViewedProduct[]> {
  const titles = new Map<bigint, MasterRecord[]>();
  for await (const { records } of readMasterFile(path)) {
    for (const record of records) titles.getOrInsert(hashKey(record.title), []).push(record);
  }
  const products = new Map<string, ViewedProduct>();
  for (const record of new BigInt64Array(titles.keys())
    .sort()
    .values()
    .flatMap((hash) => titles.get(hash)!)) {
    if (products.size === count) break;
    const product = respell(record);
    products.set(JSON.stringify({ ...product, views: 0 }), product);
  }
  return [...products.values()];
}

async function secondsOfMatcherAlone(path: string, products: ViewedProduct[]): Promise<number> {
  const matcher = await readMatcher(path);
  const references = products.map(({ title, season, episode, year }) => ({
    id: '',
    fields: { title, season, episode, year },
  }));
  return secondsOf(() => matcher.match(references));
}

const products = await sampleOfMaster(masterPath, Number(values.rows));
const baseline = await secondsOfMatcherAlone(masterPath, products);

await using service = await startBenchService();
await service.post(`/v1/master?filename=${basename(masterPath)}&wait=true`, await readFile(masterPath));
const indexing = await secondsOf(() => deliver(service, 'first', products.slice(0, 1)));
console.log(`The first row, which builds the index: ${indexing.toFixed(1)} s`);

const batch = await deliver(service, 'guide', products);
const cleanup = (Date.parse(batch.cleanedAt) - Date.parse(batch.loadedAt)) / 1000;
console.log(
  `Cleanup of ${products.length} new rows: ${cleanup.toFixed(1)} s, ` +
    `${(cleanup / baseline).toFixed(1)} times the matcher alone (${baseline.toFixed(1)} s)`,
);

const lacking = Number(values.waiting) - (await service.get('/v1/reviews/overview')).waiting;
const strangers = Array.from({ length: Math.max(1, lacking) }, (_, row) => ({
  title: BigInt.asUintN(64, hashKey(String(Math.floor(row / 10)))).toString(36),
  episode: String(1 + (row % 10)),
  views: viewsOf(String(row)),
}));
await deliver(service, 'strangers', strangers);
console.log(`With ${(await service.get('/v1/reviews/overview')).waiting} rows waiting:`);
for (const route of ['', '?feed=guide&minLoc=50', '?feed=first', '/groups', '/overview']) {
  await printLatency(`  GET /v1/reviews${route}`, 40, () => service.get(`/v1/reviews${route}`));
}

const { items } = await service.get('/v1/reviews?feed=guide&minLoc=20&limit=40');
await printLatency('  A decision, through to the totals', items.length, (round) =>
  service.post(`/v1/products/${items[round].key}/decisions?wait=true`, {
    action: 'confirm',
    masterId: items[round].candidates[0].masterId,
  }),
);
