import * as fc from 'fast-check';
import { goldKeyOf } from '../../src/keys/natural-key.ts';
import { CATALOGUE } from '../support/review.ts';
import { createDatabase, TestService } from '../support/service.ts';
import { actualAnswer, combine, expectedAnswer, visibleFacts } from './direct-sum.ts';

const SEEDS = (process.env.TEST_SEEDS ?? '1,2').split(',').map(Number);
const ROUNDS = 12;

const PRODUCTS = [
  'Kestrel Valley,1,1',
  'Kestrel Valley,1,2',
  'Kestrel Valley,4,9',
  'Harbour Lights,1,1',
  'Harbour Lights,1,2',
  'The Glass Orchard,,',
  'Salt & Cinder,,',
  'Nobody Knows This,,',
];
const MASTER_IDS = ['K1', 'K2', 'OLD1', 'NEW1', 'M1', 'M2'];
const MEASURES = {
  views: { column: 'views' },
  peak: { column: 'other', aggregate: 'max' },
  low: { column: 'other', aggregate: 'min' },
  price: { column: 'other', aggregate: 'last' },
  rating: { column: 'other', aggregate: 'avg', weight: 'views' },
  viewers: { column: 'other', aggregate: 'none' },
};
const feed = (authority: string, grain: string, overlap: string, more = {}) => ({
  authority,
  product: { title: 'title', season: 'season', episode: 'episode' },
  time: { column: 'time', grain },
  measures: MEASURES,
  attributes: { market: { column: 'market' } },
  overlap,
  ...more,
});
const FEEDS = {
  events: feed('A', 'event', 'replace', { quarterHours: true }),
  stream: feed('A', 'event', 'append', { audience: 'stream' }),
  daily: feed('B', 'day', 'replace', { sliceBy: ['market'] }),
  weekly: feed('C', 'week', 'skip', { measures: { views: MEASURES.views }, attributes: {} }),
};

/** Around the end of March, when a month ends and the clocks change. */
function timeIn(name: string, day: number, minute: number): string {
  if (name === 'weekly') return new Date(Date.UTC(2026, 2, 16 + 7 * (day % 4))).toISOString().slice(0, 10);
  const time = new Date(Date.UTC(2026, 2, 28 + day, 0, minute)).toISOString();
  return name === 'daily' ? time.slice(0, 10) : time;
}

const quarters = fc.option(
  fc.integer({ min: -8, max: 400 }).map((count) => count / 4),
  { nil: '' },
);
const row = fc.record({
  day: fc.nat(6),
  minute: fc.nat(1439),
  product: fc.constantFrom(...PRODUCTS),
  market: fc.constantFrom('GB', 'US', ''),
  views: quarters.map((value) => (value === '' ? value : Math.abs(value))),
  other: quarters,
});
const masterId = fc.constantFrom(...MASTER_IDS);
const step = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.record({ load: fc.constantFrom(...Object.keys(FEEDS)), rows: fc.array(row, { minLength: 1 }) }),
  },
  { weight: 2, arbitrary: fc.record({ batch: fc.nat(), act: fc.constantFrom('withdraw', 'withdraw', 'restore') }) },
  {
    weight: 4,
    arbitrary: fc.record({ decide: fc.constantFrom('confirm', 'confirm', 'absent', 'undo'), pick: fc.nat(), masterId }),
  },
  fc.record({ masterId, into: masterId, edit: fc.constantFrom('merge', 'unmerge', 'retire', 'restore') }),
  fc.record({
    add: fc.constantFrom('Nobody Knows This', 'The Glass Orchard'),
    year: fc.integer({ min: 1990, max: 2026 }),
  }),
  fc.record({
    settings: fc.record({
      timeZone: fc.constantFrom('UTC', 'Europe/London', 'Asia/Kolkata', 'America/Los_Angeles'),
      dayStartHour: fc.constantFrom(0, 1, 6),
    }),
  }),
);
const question = fc.record({
  by: fc.subarray(['gold', 'series', 'product', 'feed', 'batch', 'market', 'day', 'month'], { maxLength: 3 }),
  measures: fc.constantFrom(['views'], ['views', 'rating', 'viewers'], Object.keys(MEASURES)),
  from: fc.constantFrom('2026-01-01', '2026-03-01', '2026-03-18', '2026-03-30'),
  to: fc.constantFrom('2026-04-01', '2026-04-03', '2026-05-01'),
  minLoc: fc.constantFrom(95, 95, 50, 0, 100),
});
const round = fc.record({
  steps: fc.array(step, { minLength: 2, maxLength: 6 }),
  questions: fc.array(question, { minLength: 6, maxLength: 6 }),
});

/** A step may be refused, as when it undoes nothing. None waits for the totals, so that they pile up. */
async function take(step: any) {
  const pick = async (query: string, index: number) => {
    const rows = await service.sql(query);
    return rows[index % rows.length]?.id ?? 0;
  };
  const post = (path: string, body?: unknown) => service.request('POST', `/v1/${path}`, body);
  if (step.settings) return service.request('PATCH', '/v1/settings', step.settings);
  if (step.add)
    return post('master?filename=m.csv', `id,kind,title,year\nY${step.year},movie,${step.add},${step.year}`);
  if (step.edit)
    return post(`master/products/${step.masterId}/${step.edit}`, step.edit === 'merge' ? { into: step.into } : {});
  if (step.act) return post(`batches/${await pick('select id from batch order by id', step.batch)}/${step.act}`);
  if (step.decide) {
    const key = await pick(`select key as id from product where batch_id is not null order by key`, step.pick);
    const named = step.decide === 'confirm' ? { masterId: step.masterId } : {};
    return post(`products/${key}/decisions`, { action: step.decide, ...named });
  }
  const lines = step.rows.map((r) => [timeIn(step.load, r.day, r.minute), r.product, r.market, r.views, r.other]);
  const file = ['time,title,season,episode,market,views,other', ...lines].join('\n');
  return post(`feeds/${step.load}/batches?filename=f.csv&wait=loaded`, file);
}

let service: TestService;
afterEach(() => service.stop());

test.each(SEEDS)(
  'incremental = full rebuild = a direct sum over the facts, and changes add up (seed %i)',
  async (seed) => {
    const url = await createDatabase();
    service = new TestService();
    service.env = { DATABASE_URL: url };
    await service.sql(`alter database ${new URL(url).pathname.slice(1)} set timezone = 'Pacific/Chatham'`);
    service.env = undefined as any;
    await service.start({ DATABASE_URL: url, TZ: 'America/St_Johns' });
    await service.post('/v1/master?filename=m.csv&wait=true', CATALOGUE);
    for (const [name, definition] of Object.entries(FEEDS)) await service.put(`/v1/feeds/${name}`, definition);

    const rounds = await fc.sample(round, { seed, numRuns: ROUNDS });
    const moments: { at: string; views: number }[] = [];
    const creditedTo = async (id: string) => {
      const facts = (await visibleFacts(service)).filter(
        ({ gold, loc }) => gold === String(goldKeyOf(id)) && loc >= 95,
      );
      return combine('views', facts) ?? 0;
    };
    const compare = async (questions: any[]) => {
      const facts = await visibleFacts(service);
      for (const asked of questions) {
        expect({ asked, ...(await actualAnswer(service, asked)) }).toEqual({ asked, ...expectedAnswer(facts, asked) });
      }
    };
    let accepted = 0;
    for (const { steps, questions } of rounds) {
      for (const each of steps) {
        // K1 is explained below, so it stays itself.
        if ((each as any).edit === 'merge' && (each as any).masterId === 'K1') continue;
        const { status, text } = await take(each);
        if (status >= 500) throw new Error(text + service.process.stderr);
        if (status < 300) accepted++;
      }
      await service.idle();
      await compare(questions);
      moments.push({ at: new Date().toISOString(), views: await creditedTo('K1') });
    }
    expect(accepted).toBeGreaterThan(2 * ROUNDS);
    expect(await service.cli('verify')).toMatchObject({ code: 0 });

    await service.post('/v1/aggregates/rebuild?full=true&wait=true');
    await compare(rounds.flatMap(({ questions }) => questions));

    for (const [index, first] of moments.slice(0, -3).entries()) {
      const second = moments[index + 3]!;
      const moved = await service.get(
        `/v1/analytics/changes?gold=K1&measures=views&since=${first.at}&until=${second.at}`,
      );
      expect([moved.before.views, moved.after.views]).toEqual([first.views, second.views]);
      expect(moved.items.reduce((sum, { amount }) => sum + amount.views, 0)).toBe(second.views - first.views);
    }
  },
);
