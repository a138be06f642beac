import { latestDue, timeAfter } from '../../src/schedules/cron.ts';
import { GoldkeyProcess } from '../support/processes.ts';
import { useService } from '../support/service.ts';

const service = useService({ TZ: 'Pacific/Auckland' });

const makeDue = (name: string, ago = '1 second') =>
  service.sql('update schedule set next_run_at = now() - $2::interval where name = $1', [name, ago]);
const runsOf = async (name: string) => (await service.get(`/v1/schedules/${name}/runs`)).items;
const fullRebuilds = async () => (await service.sql("select from rebuild_run where kind = 'full'")).length;

describe('cron', () => {
  const after = (cron: string, moment: string) => timeAfter(cron, 'America/New_York', new Date(moment)).toISOString();

  test('a time that the clocks skip is made up, and one that they repeat comes once', () => {
    expect(after('30 2 * * *', '2026-03-07T07:30:01Z')).toBe('2026-03-08T07:30:00.000Z');
    expect(after('30 1 * * *', '2026-10-31T05:30:01Z')).toBe('2026-11-01T05:30:00.000Z');
    expect(after('30 1 * * *', '2026-11-01T05:30:01Z')).toBe('2026-11-02T06:30:00.000Z');
  });

  test('missed times are stood for by the last of them', () => {
    const due = latestDue('0 6 1 * *', 'UTC', new Date('2026-01-01T06:00Z'), new Date('2026-04-20T00:00Z'));
    expect(due).toEqual(new Date('2026-04-01T06:00Z'));
  });
});

test('a new database has default schedules, which are not yet due', async () => {
  const { items } = await service.get('/v1/schedules');
  expect(items.map(({ task }: any) => task)).toEqual(['cleanup', 'rebuild', 'refit']);
  for (const { name, cron, nextRunAt } of items) {
    expect(new Date(nextRunAt)).toEqual(timeAfter(cron, 'UTC', new Date()));
    await service.ok('DELETE', `/v1/schedules/${name}`);
  }
});

test('a schedule follows its own zone, or else the reporting zone', async () => {
  const own = await service.put('/v1/schedules/own', { task: 'cleanup', cron: '0 9 1 1 *', timeZone: 'Asia/Kolkata' });
  expect(own.nextRunAt).toMatch(/-01-01T03:30:00.000Z$/);
  await service.sql("update warehouse set time_zone = 'Asia/Tokyo'");
  const plain = await service.put('/v1/schedules/plain', { task: 'cleanup', cron: '0 10 1 1 *' });
  await service.sql("update warehouse set time_zone = 'UTC'");
  expect(plain.nextRunAt).toMatch(/-01-01T01:00:00.000Z$/);
});

test('with several workers, each due time starts one run, which is logged', async () => {
  const workers = [1, 2].map(() => new GoldkeyProcess(['worker'], service.env));
  try {
    await Promise.all(workers.map((worker) => worker.prints(/./)));
    await service.put('/v1/schedules/yearly', { task: 'rebuild', cron: '@yearly' });
    for (let round = 1; round <= 3; round++) {
      await makeDue('yearly');
      await service.idle();
      expect(await fullRebuilds()).toBe(round);
    }
    expect((await runsOf('yearly')).map(({ status }: any) => status)).toEqual(['done', 'done', 'done']);
  } finally {
    await Promise.all(workers.map((worker) => worker.stop()));
  }
});

test('after downtime it is caught up once, even if it is saved again first', async () => {
  const daily = { task: 'cleanup', cron: '0 3 * * *', timeZone: 'UTC' };
  await service.put('/v1/schedules/daily', daily);
  await service.stop();
  await makeDue('daily', '10 days');
  await service.start();
  await service.put('/v1/schedules/daily', daily);
  await service.idle();
  const { nextRunAt } = await service.get('/v1/schedules/daily');
  const dueAt = new Date(Date.parse(nextRunAt) - 86_400_000).toISOString();
  expect(await runsOf('daily')).toMatchObject([{ task: 'cleanup', status: 'done', dueAt }]);
});

test('a scheduled refit is asked for in the schedule’s name', async () => {
  await service.put('/v1/schedules/learn', { task: 'refit', cron: '@yearly' });
  await makeDue('learn');
  await service.idle();
  expect(await service.sql('select requested_by, status from refit')).toEqual([
    { requested_by: 'schedule learn', status: 'declined' },
  ]);
  expect(await runsOf('learn')).toMatchObject([{ status: 'done' }]);
});

test.each([
  [{ task: 'rebuild', cron: '* * * * * *' }, 'five fields'],
  [{ task: 'rebuild', cron: '61 * * * *' }, 'cron cannot be used'],
  [{ task: 'rebuild', cron: '0 0 31 2 *' }, 'cron cannot be used'],
  [{ task: 'rebuild', cron: '@daily', timeZone: 'Mars/Base' }, 'timeZone must be'],
  [{ task: 'report', cron: '@daily' }, 'report is needed'],
  [{ task: 'report', report: 'none', cron: '@daily' }, 'no saved report'],
])('%j is refused', async (schedule, cause) => {
  expect((await service.request('PUT', '/v1/schedules/bad', schedule)).body.detail).toContain(cause);
});

test('the command line sets, pauses, resumes and removes a schedule', async () => {
  const cli = async (...args: string[]) => (await service.cli('schedule', ...args)).stdout;
  expect(await cli('set', 'late', 'rebuild', '30 23 * * *', '--zone', 'Asia/Kolkata')).toContain('T18:00:00');
  expect(await cli('pause', 'late')).toMatch(/Asia\/Kolkata +paused/);
  expect(await cli('resume', 'late')).toContain('T18:00:00');
  await cli('remove', 'late');
  expect(await cli('list')).not.toContain('late');
  expect(await cli('runs', 'yearly')).toMatch(/rebuild +done/);
});
