import { existsSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { poll } from '../../src/platform/poll.ts';
import { EXAMPLE_VIEWS, loadExample } from '../support/example.ts';
import { Api, useService } from '../support/service.ts';

const service = useService({ GOLDKEY_MAX_UPLOAD_MB: '1' });
const inDataDir = (path: string) => join(service.env.GOLDKEY_DATA_DIR!, path);

beforeAll(() => loadExample(service));

test('metrics describe the warehouse, and need a key', async () => {
  await service.idle();
  const lines = (await service.get('/metrics')).split('\n');
  expect(lines).toEqual(
    expect.arrayContaining([
      'goldkey_queue_depth{queue="load"} 0',
      'goldkey_batches{status="published"} 3',
      'goldkey_loaded_rows{feed="panel"} 69',
      'goldkey_match_rate{authority="TMS"} 1',
      'goldkey_aggregate_age_seconds 0',
      expect.stringMatching(/^goldkey_load_rows_per_second\{feed="panel"\} [1-9]/),
      'goldkey_request_seconds_count{method="PUT",route="/v1/feeds/:name",status="200"} 3',
    ]),
  );
  expect((await new Api(service.url, undefined).request('GET', '/metrics')).status).toBe(401);
});

test('an upload past the limit is refused, stated or not, and leaves nothing behind', async () => {
  const file = 'x'.repeat(3 * 2 ** 20);
  expect((await service.request('POST', '/v1/feeds/panel/batches', file)).body).toMatchObject({
    status: 413,
    code: 'too-large',
  });
  writeFileSync(inDataDir('large.csv'), file);
  const { code, stderr } = await service.cli('load', 'panel', inDataDir('large.csv'));
  expect([code, stderr]).toEqual([4, expect.stringContaining('over the limit of 1 MB')]);
  expect(readdirSync(inDataDir('scratch'))).toEqual([]);
});

test('raw files stay unless a retention time is set, and that of a failed batch even then', async () => {
  const failed = (await service.request('POST', '/v1/feeds/panel/batches?wait=true', 'no,such,columns\n1,2,3\n')).body
    .batch;
  await service.sql(`update batch set registered_at = now() - interval '40 days' where id <> 2`);
  const haveFiles = async () =>
    (await service.sql('select id from batch where stored_file is not null order by id')).map(({ id }) => id);
  await service.idle();
  expect(await haveFiles()).toEqual([1, 2, 3, failed]);
  const kept = readdirSync(inDataDir('raw')).length;

  const [abandoned, inUse] = [inDataDir('scratch/abandoned'), inDataDir('scratch/in-use')];
  for (const path of [abandoned, inUse]) writeFileSync(path, '');
  utimesSync(abandoned, 0, 0);
  await service.stop();
  await service.start({ GOLDKEY_RAW_RETENTION_DAYS: '30' });
  await poll(async () => readdirSync(inDataDir('raw')).length === kept - 2 && !existsSync(abandoned));

  expect(await haveFiles()).toEqual([2, failed]);
  expect(existsSync(inUse)).toBe(true);
  expect((await service.request('GET', '/v1/batches/1/file')).status).toBe(410);
  expect((await service.get('/v1/analytics')).total).toEqual({ views: EXAMPLE_VIEWS });
});
