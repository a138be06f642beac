// Times the matcher on a large master, with references made up from its own records.
// Usage: node bench/matching-scale.ts MASTER [--references 100000]
import { parseArgs } from 'node:util';
import { Random } from '../scripts/model/random.ts';
import { episodeReference, workReference } from '../scripts/model/references.ts';
import { readMatcher } from '../src/cli/match-files.ts';
import { readMasterFile } from '../src/master/master-file.ts';
import type { MasterRecord } from '../src/matching/index.ts';
import { percentile } from './timing.ts';

const TRIALS = 2000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { references: { type: 'string', default: '100000' } },
});
const [path] = positionals;
if (!path) throw new Error('Name a master file.');

async function timed<Result>(what: string, work: () => Result | Promise<Result>): Promise<Result> {
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const { user, system } = process.cpuUsage(cpu);
  const [seconds, peak] = [(performance.now() - start) / 1000, process.resourceUsage().maxRSS / 1024];
  console.log(
    `${what}: ${seconds.toFixed(1)} s (CPU ${((user + system) / 1e6).toFixed(1)} s), peak ${peak.toFixed(0)} MB`,
  );
  return result;
}

function printPercentiles<Item>(what: string, items: readonly Item[], work: (item: Item) => unknown): void {
  const times = Float64Array.from(items.slice(0, TRIALS), (item) => {
    const start = performance.now();
    work(item);
    return performance.now() - start;
  });
  const at = (share: number) => percentile(times, share).toFixed(2);
  console.log(`${what}: median ${at(0.5)} ms, p99 ${at(0.99)} ms`);
}

const random = new Random(1);

/** A fair sample of the master, in no order. */
async function sampleOf(file: string, size: number): Promise<MasterRecord[]> {
  const sample: MasterRecord[] = [];
  let seen = 0;
  for await (const chunk of readMasterFile(file)) {
    for (const record of chunk.records) {
      const place = random.between(0, seen++);
      if (sample.length < size) sample.push(sample[place] ?? record);
      if (place < size) sample[place] = record;
    }
  }
  return sample;
}

const records = await sampleOf(path, Number(values.references));
const matcher = await timed('Read and index', () => readMatcher(path));

// A fifth of the references name a product that the master lacks.
const references = records.map((record) => {
  const title = random.chance(0.2) ? `${record.title.split(' ')[0]} ${random.pick(records).title}` : record.title;
  const product = { year: 2000, episodeTitle: `Episode ${record.episodeNumber}`, ...record, title };
  const fields =
    record.kind === 'episode' ? episodeReference(random, product, false, false) : workReference(random, product, 0.8);
  return { id: record.id, fields };
});

const { profile } = matcher.match(references.slice(0, TRIALS));
printPercentiles('One reference', references.slice(-TRIALS), (reference) => matcher.match([reference], { profile }));
await timed(`${references.length} references against ${matcher.size} records`, () => matcher.match(references));
printPercentiles('One search', references.slice(0, 500), ({ fields }) => matcher.search(fields.title!));
printPercentiles('One edit', records, (record) =>
  matcher.upsert({ ...matcher.get(record.id)!, title: `${record.title} Redux` }),
);
