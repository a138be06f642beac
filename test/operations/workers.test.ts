import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { S3 } from '@aws-sdk/client-s3';
import { poll } from '../../src/platform/poll.ts';
import { csv, newFeed } from '../support/deliveries.ts';
import { EXAMPLE_VIEWS, exampleFile, loadExample } from '../support/example.ts';
import { type Env, GoldkeyProcess, runCli, scratchFolder } from '../support/processes.ts';
import { TestService } from '../support/service.ts';

async function startWorker(env: Env, ...args: string[]) {
  const worker = new GoldkeyProcess(['worker', ...args], env);
  await worker.prints(/ready/);
  return worker;
}

test('an API process leaves work to the workers of each queue, which follow the master without a restart', async () => {
  await using api = await new TestService().start({}, ['--role', 'api']);
  const feed = await newFeed(api);
  const { id } = await api.post(`/v1/feeds/${feed.name}/batches`, csv('Harbour Lights,2026-03-01,GB,5'));
  const statusOfBatch = async () => (await api.get(`/v1/batches/${id}`)).status;
  expect(await api.get('/v1/status')).toMatchObject({ idle: false, pending: { load: 1 } });

  await using _loader = await startWorker(api.env, '--queues', 'load');
  await poll(async () => (await statusOfBatch()) === 'loaded');
  expect(await api.get('/v1/status')).toMatchObject({ pending: { load: 0, cleanup: 1 } });

  await using _other = await startWorker(api.env);
  await api.idle();
  expect(await statusOfBatch()).toBe('published');
  expect((await api.get('/v1/analytics?by=gold')).unresolved).toEqual({ views: 5 });
  await api.post('/v1/master?wait=true', 'id,title\nH1,Harbour Lights\n');
  expect((await api.get('/v1/analytics?by=gold')).items).toMatchObject([{ masterId: 'H1', views: 5 }]);
});

test('a worker can answer health checks, and nothing else', async () => {
  await using api = await new TestService().start();
  await using worker = new GoldkeyProcess(['worker', '--health'], api.env);
  const [, url] = await worker.prints(/health checks at (\S+)/);
  const headers = { authorization: `Bearer ${api.key}` };
  const statuses = ['/health', '/metrics', '/v1/keys'].map(
    async (path) => (await fetch(url + path, { headers })).status,
  );
  expect(await Promise.all(statuses)).toEqual([200, 200, 404]);
});

test('a load that a shutdown interrupts counts once after the next start', async () => {
  await using service = await new TestService().start();
  const feed = await newFeed(service);
  const file =
    csv('') + Array.from({ length: 300_000 }, (_, row) => `Show ${row % 100},2026-03-01,M${row % 999},1\n`).join('');
  const { id } = await service.post(`/v1/feeds/${feed.name}/batches`, file);
  await poll(async () => (await service.get(`/v1/batches/${id}`)).status !== 'registered');
  expect(await service.stop()).toBe(0);
  await service.start();
  await service.idle();
  expect((await service.get('/v1/analytics')).total).toEqual({ views: 300_000 });
});

const endpoint = process.env.TEST_S3_ENDPOINT;

// .ci/outside-servers starts the server that this needs.
(endpoint ? test : test.skip)('processes that share no folder work through an S3 bucket', async () => {
  const credentials = { accessKeyId: 'tester', secretAccessKey: 'secret-for-tests' };
  const env = {
    GOLDKEY_STORAGE_URL: 's3://deliveries/goldkey',
    AWS_ENDPOINT_URL: endpoint,
    AWS_ACCESS_KEY_ID: credentials.accessKeyId,
    AWS_SECRET_ACCESS_KEY: credentials.secretAccessKey,
  };
  const early = await runCli(['serve'], { ...env, GOLDKEY_DATA_DIR: scratchFolder() });
  expect(early.stderr).toContain('The bucket in GOLDKEY_STORAGE_URL cannot be used');
  const s3 = new S3({ endpoint, credentials, region: 'us-east-1', forcePathStyle: true });
  await s3.createBucket({ Bucket: 'deliveries' });

  await using api = await new TestService().start(env, ['--role', 'api']);
  await using _worker = await startWorker({ ...api.env, GOLDKEY_DATA_DIR: scratchFolder() });
  await loadExample(api);
  const inParts = `day,tms_id,tune_ins\n${'2026-12-01,EP000009280317,1\n'.repeat(400_000)}`;
  await api.post('/v1/feeds/set-top-boxes/batches?wait=true', inParts);

  expect((await api.get('/v1/analytics')).total).toEqual({ views: EXAMPLE_VIEWS + 400_000 });
  expect(await api.get('/v1/batches/1/file')).toBe(exampleFile('data/panel.csv'));
  expect((await s3.listObjectsV2({ Bucket: 'deliveries', Prefix: 'goldkey/raw/' })).Contents).toHaveLength(5);
  expect(readdirSync(api.env.GOLDKEY_DATA_DIR!)).toEqual(['scratch']);
  const backup = scratchFolder();
  expect((await api.cli('backup', backup)).code).toBe(0);
  expect(readdirSync(join(backup, 'raw'))).toHaveLength(5);
});
