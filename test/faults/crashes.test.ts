import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../support/random.ts';
import { Cluster } from './cluster.ts';
import { FAULTS } from './faults.ts';
import { Workload } from './workload.ts';

const kinds = Object.keys(FAULTS);
const faultCount = Number(process.env.FAULTS ?? kinds.length);
const seed = Number(process.env.SEED ?? 1);
const cluster = new Cluster();

beforeAll(() => cluster.start());
afterAll(() => cluster.stop());

test(
  `after ${faultCount} faults every acknowledged batch counts once and every decision stands`,
  async () => {
    const random = seededRandom(seed);
    const workload = new Workload(cluster.api);
    await workload.start(seed);
    const faults: Record<string, number> = {};
    try {
      for (let turn = 0; turn < faultCount; turn++) {
        await sleep(300 + random(1500));
        // Each kind once, then at random. A freeze takes half a minute, so it is drawn less often.
        const draw = () => kinds[random(kinds.length)]!;
        const kind = kinds[turn] ?? [draw(), draw()].find((drawn) => !drawn.includes('frozen')) ?? draw();
        if ((await FAULTS[kind]!(cluster, random)) !== false) faults[kind] = (faults[kind] ?? 0) + 1;
        const died = cluster.processes.find(({ child }) => child.exitCode !== null);
        if (died) throw new Error(`A process ended by itself after "${kind}":\n${died.stderr.slice(-3000)}`);
      }
    } finally {
      await workload.stop();
    }
    await cluster.api.idle();

    expect(
      await cluster.api.sql(`select id, reason from batch where status not in ('published', 'superseded')`),
    ).toEqual([]);
    expect(await workload.viewsByTag()).toEqual(workload.expectedViews);
    expect(workload.decisions.size).toBeGreaterThan(0);
    for (const [key, masterId] of workload.decisions) {
      expect(await cluster.api.get(`/v1/products/${key}`)).toMatchObject({ status: 'confirmed', masterId });
    }
    expect(await cluster.api.cli('verify')).toMatchObject({ code: 0 });
    if (process.env.FAULTS) console.log(JSON.stringify({ seed, faults, ...workload.counts }, null, 2));
  },
  600_000 + faultCount * 30_000,
);
