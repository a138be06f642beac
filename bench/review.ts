// Counts the decisions until 99% of a long-tailed audience is rightly resolved, with a set's labels as the reviewer.
// Usage: node bench/review.ts SET_FOLDER... [--skew 1] [--seed 1]
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import Papa from 'papaparse';
import { readReferences } from '../src/cli/match-files.ts';
import { hashKey, naturalKey } from '../src/keys/natural-key.ts';
import type { Product } from '../src/products/product.dto.ts';
import type { ReviewItem } from '../src/review/queue/queue.dto.ts';
import type { TestService } from '../test/support/service.ts';
import { deliver, startBenchService, type ViewedProduct } from './bench-service.ts';

const GOAL = 0.99;

const { values, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: { skew: { type: 'string', default: '1' }, seed: { type: 'string', default: '1' } },
});
if (folders.length === 0) throw new Error('Usage: node bench/review.ts SET_FOLDER... [--skew N] [--seed N]');

interface LabelledRow {
  product: ViewedProduct;
  /** The right ids; none when the master lacks the product. */
  truth: string[];
}

/** The labelled rows of a set in a random order, the nth with an audience of 1 / n^skew. */
async function readSet(folder: string): Promise<LabelledRow[]> {
  const truthFile = await readFile(join(folder, 'truth.csv'), 'utf8');
  const labels = new Map(
    Papa.parse<[ref: string, masterIds: string]>(truthFile, { skipEmptyLines: true }).data.slice(1),
  );
  const lotOf = (id: string) => Number(hashKey(`${values.seed} ${id}`));
  return (await readReferences(join(folder, 'feed.csv')))
    .filter(({ id }) => labels.has(id))
    .sort((a, b) => lotOf(a.id) - lotOf(b.id))
    .map(({ id, fields: { title, season, episode, year } }, rank) => ({
      product: { title, season, episode, year, views: Math.ceil(1e9 / (rank + 1) ** Number(values.skew)) },
      truth: labels.get(id)!.split('|').filter(Boolean),
    }));
}

/** One source, loaded from the labelled rows and then reviewed by them. */
class Trial {
  readonly service: TestService;
  readonly name: string;
  readonly rows = new Map<string, LabelledRow>();
  readonly products = new Map<string, Product>();
  goal = GOAL;

  constructor(service: TestService, name: string, rows: LabelledRow[]) {
    this.service = service;
    this.name = name;
    for (const row of rows) {
      const { views: _, ...fields } = row.product;
      this.rows.set(String(hashKey(naturalKey(name, fields))), row);
    }
  }

  async load(): Promise<this> {
    await deliver(
      this.service,
      this.name,
      [...this.rows.values()].map(({ product }) => product),
    );
    await this.readProducts();
    // No order of the queue finds a wrong match that was accepted. With too many, the goal is one point below the rest.
    const reachable = this.shareOf(
      this.products.values().filter((row) => row.status !== 'matched' || this.isRight(row)),
    );
    if (reachable < GOAL) this.goal = reachable - (1 - GOAL);
    return this;
  }

  async readProducts(): Promise<void> {
    const { items } = await this.service.get(`/v1/products?authority=${this.name}&limit=10000`);
    for (const product of items) this.products.set(product.key, product);
  }

  /** A row is rightly resolved once it is accepted or confirmed for the right product, or is rightly marked absent. */
  isRight({ key, status, masterId }: Product): boolean {
    const { truth } = this.rows.get(key)!;
    return status === 'absent'
      ? truth.length === 0
      : ['matched', 'confirmed'].includes(status) && truth.includes(masterId!);
  }

  shareOf(products: Iterable<Product>): number {
    const viewsOf = (keys: Iterable<string>) =>
      Iterator.from(keys).reduce((sum, key) => sum + this.rows.get(key)!.product.views, 0);
    return viewsOf(Iterator.from(products).map(({ key }) => key)) / viewsOf(this.rows.keys());
  }

  get rightShare(): number {
    return this.shareOf(this.products.values().filter((product) => this.isRight(product)));
  }

  async queue(query: string): Promise<ReviewItem[]> {
    return (await this.service.get(`/v1/reviews?feed=${this.name}&cause=doubtful&${query}`)).items;
  }
}

/** Without a queue: the doubtful rows one by one in LOC order, each decision settling only its own row. */
function decideInLocOrder(trial: Trial, direction: 1 | -1) {
  const doubtful = [...trial.products.values()].filter(({ status }) => status !== 'matched');
  let [decisions, share] = [0, trial.rightShare];
  for (const product of doubtful.sort((a, b) => direction * (a.loc - b.loc) || Number(a.key) - Number(b.key))) {
    if (share >= trial.goal) break;
    decisions++;
    share += trial.shareOf([product]);
  }
  return { decisions, share };
}

async function decideRow(trial: Trial, { key }: ReviewItem): Promise<void> {
  const [masterId] = trial.rows.get(key)!.truth;
  const decision = masterId ? { action: 'confirm', masterId } : { action: 'absent' };
  await trial.service.post(`/v1/products/${key}/decisions?wait=true`, decision);
}

/** When the master lacks a title's series altogether, its rows are marked absent in one go. */
async function decideTitleOrRow(trial: Trial, item: ReviewItem): Promise<void> {
  const siblings = await trial.queue(`group=${item.group}&limit=1000`);
  const lacksSeries = siblings.every(
    ({ key, seriesId }) => seriesId === null && trial.rows.get(key)!.truth.length === 0,
  );
  if (!lacksSeries) return decideRow(trial, item);
  await trial.service.post('/v1/decisions?wait=true', {
    decisions: siblings.map(({ key }) => ({ key, action: 'absent' })),
  });
}

async function workTheQueue(trial: Trial, decide: typeof decideRow) {
  let decisions = 0;
  while (trial.rightShare < trial.goal) {
    const [item] = await trial.queue('limit=1');
    if (!item) break;
    await decide(trial, item);
    decisions++;
    await trial.readProducts();
  }
  return { decisions, share: trial.rightShare };
}

for (const folder of folders) {
  await using service = await startBenchService();
  await service.post('/v1/master?filename=master.csv&wait=true', await readFile(join(folder, 'master.csv')));
  const rows = await readSet(folder);
  const [byRow, byTitle] = [
    await new Trial(service, 'by-row', rows).load(),
    await new Trial(service, 'by-title', rows).load(),
  ];
  console.log(
    `${basename(folder)}: ${byRow.rows.size} rows, ${(100 * byRow.rightShare).toFixed(1)}% right before any decision`,
  );

  if (byRow.goal < GOAL)
    console.log(`  Wrong accepted matches put 99% out of reach; counting to ${(100 * byRow.goal).toFixed(1)}%`);
  const results = {
    'lowest LOC first': decideInLocOrder(byRow, 1),
    'highest LOC first': decideInLocOrder(byRow, -1),
    'the queue, row by row': await workTheQueue(byRow, decideRow),
    'the queue, with whole titles': await workTheQueue(byTitle, decideTitleOrRow),
  };
  const baseline = Math.min(results['lowest LOC first'].decisions, results['highest LOC first'].decisions);
  for (const [order, { decisions, share }] of Object.entries(results)) {
    const missed = share < byRow.goal ? `; the queue ran out at ${(100 * share).toFixed(1)}%` : '';
    console.log(
      `  ${order}: ${decisions} decisions, ${(decisions / baseline).toFixed(2)} of the better LOC order${missed}`,
    );
  }
}
