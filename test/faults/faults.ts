import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { poll } from '../../src/platform/poll.ts';
import { ADMIN_KEY } from '../support/service.ts';
import type { Cluster } from './cluster.ts';
import { CUT_SHORT, deliveryFile } from './workload.ts';

/** Gives false where it cannot be brought about on this machine. */
export type Fault = (cluster: Cluster, random: (bound: number) => number) => Promise<boolean | void>;

const within = (seconds: number) => AbortSignal.timeout(seconds * 1000);
const answers = ({ api }: Cluster) =>
  api.get('/health').then(
    () => true,
    () => false,
  );

const stopWorker =
  (signal: NodeJS.Signals): Fault =>
  async (cluster, random) => {
    const slot = random(2);
    await cluster.workers[slot]!.stop(signal);
    await cluster.startWorker(slot);
  };

const stopPostgres =
  (signal: NodeJS.Signals): Fault =>
  async (cluster) => {
    const startTime = async () =>
      String((await cluster.api.sql('select pg_postmaster_start_time()::text as at'))[0].at);
    const before = await startTime();
    process.kill(cluster.postgresPid, signal);
    await poll(async () => (await startTime().catch(() => before)) !== before && answers(cluster), within(120));
  };

export const FAULTS: Record<string, Fault> = {
  'worker killed': stopWorker('SIGKILL'),
  'worker shut down': stopWorker('SIGTERM'),
  'PostgreSQL restarted': stopPostgres('SIGINT'),
  'PostgreSQL killed': stopPostgres('SIGKILL'),

  async 'API killed'(cluster) {
    await cluster.api.stop('SIGKILL');
    await cluster.startApi();
  },

  async 'queue emptied'({ api }) {
    if (!api.env.REDIS_URL) {
      await api.sql('delete from bullmq.job');
      return;
    }
    const [{ id }] = await api.sql('select id from warehouse');
    const redis = new Redis(api.env.REDIS_URL);
    // Other tests share the server, so only this warehouse's keys go.
    await redis.eval(
      `for _, key in ipairs(redis.call('keys', ARGV[1])) do redis.call('del', key) end`,
      0,
      `goldkey-${id}:*`,
    );
    await redis.quit();
  },

  async 'worker frozen until its locks have passed on'({ api, workers }, random) {
    const { child } = workers[random(2)]!;
    const stuck = `
      select from pg_locks join pg_stat_activity using (pid)
      where locktype = 'advisory' and granted and state like 'idle in%' and state_change < now() - make_interval(secs => $1)`;
    const isStuck = async (seconds = 0.9) => (await api.sql(stuck, [seconds])).length > 0;
    await poll(async () => {
      child.kill('SIGSTOP');
      // Most tries catch the worker holding no lock, so a quick look comes first.
      if (await sleep(30).then(() => isStuck(0.02))) {
        if (await sleep(1000).then(() => isStuck())) return true;
      }
      child.kill('SIGCONT');
      await sleep(random(50));
    }, within(480));
    const newest = (await api.sql('select max(id) from batch'))[0].max;
    const waiting = `select from batch where id <= $1 and status in ('registered', 'loading', 'loaded', 'cleaned')`;
    await poll(async () => !(await isStuck()) && (await api.sql(waiting, [newest])).length === 0, within(180));
    child.kill('SIGCONT');
  },

  async 'upload cut short'({ api }, random) {
    const { text } = deliveryFile(CUT_SHORT, 1, 2000, random);
    const headers = { authorization: `Bearer ${ADMIN_KEY}`, ...(random(2) ? { 'content-length': text.length } : {}) };
    const upload = request(`${api.url}/v1/feeds/stream/batches`, { method: 'POST', headers }).on('error', () => {});
    // At the end of a row, where nothing in the file itself shows the cut.
    upload.write(text.slice(0, text.indexOf('\n', text.length / 2) + 1));
    await sleep(200);
    upload.destroy();
  },

  async 'storage full'({ api, canFillStorage, dataDir }, random) {
    if (!canFillStorage) return false;
    const filler = join(dataDir, 'filler');
    spawnSync('dd', ['if=/dev/zero', `of=${filler}`, 'bs=1M']);
    const answer = await api.request(
      'POST',
      '/v1/feeds/stream/batches',
      deliveryFile(CUT_SHORT, 1, 100_000, random).text,
    );
    await sleep(1000);
    rmSync(filler);
    expect(answer.body).toMatchObject({ status: 507, code: 'no-space' });
  },
};
