// Times the import, search, upkeep and export of a master.
// Usage: node bench/master.ts MASTER
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { readMasterFile } from '../src/master/master-file.ts';
import type { MasterRecord } from '../src/matching/index.ts';
import { editGold, gold, undoImport } from '../test/support/master.ts';
import { startBenchService } from './bench-service.ts';
import { printLatency } from './latency.ts';
import { secondsOf } from './timing.ts';

const SAMPLE = 200;

const [path] = process.argv.slice(2);
if (!path) throw new Error('Usage: node bench/master.ts MASTER');

const records: MasterRecord[] = [];
const reading = await secondsOf(async () => {
  for await (const chunk of readMasterFile(path)) records.push(...chunk.records);
});
const total = records.length;
const sample = records.splice(0).filter((_, position) => position % Math.ceil(total / SAMPLE) === 0);
console.log(`Reading and checking ${total} rows, with no database: ${reading.toFixed(1)} s`);

async function printTime(what: string, work: () => Promise<unknown>): Promise<void> {
  const seconds = await secondsOf(work);
  console.log(`${what}: ${seconds.toFixed(1)} s, ${(seconds / reading).toFixed(1)} times the reading`);
}

await using service = await startBenchService();
const file = await readFile(path);
const importFile = () => service.post(`/v1/master?filename=${encodeURIComponent(basename(path))}&wait=true`, file);
const search = (words: string) => service.get(`/v1/master/search?q=${encodeURIComponent(words)}`);

await printTime('Import', importFile);
await printTime('The first search, which builds the index', () => search('first'));
const { revision } = await service.get('/v1/master');
await printTime('The same file again', importFile);
if ((await service.get('/v1/master')).revision !== revision) throw new Error('The same file changed the master.');

let found = 0;
await printLatency('Search, with a letter left out', sample.length, async (round) => {
  const { title, episodeTitle = '' } = sample[round]!;
  const { items } = await search(`${title.replace(/(?<=^.{5})./u, '')} ${episodeTitle}`.slice(0, 300));
  if (items.some((product: MasterRecord) => product.title === title)) found++;
});
console.log(`  The title was among the results of ${found} of ${sample.length}`);

let cursor = '';
await printLatency('A page of the list', 20, async () => {
  const { next } = await service.get(`/v1/master/products?${cursor}`);
  cursor = next ? `cursor=${next}` : '';
});
await printLatency('One product', sample.length, (round) => gold(service, sample[round]!.id));
await printLatency('An edit, through cleanup', Math.min(40, sample.length), (round) =>
  editGold(service, sample[round]!.id, { aliases: [`Alias ${round}`] }),
);
await printTime('Export', () => service.get('/v1/master/export'));
await printTime('Undo of the import', () => undoImport(service, 1));
