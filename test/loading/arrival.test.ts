import { appendFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { poll } from '../../src/platform/poll.ts';
import { csv, DAILY, newFeed } from '../support/deliveries.ts';
import { scratchFolder } from '../support/processes.ts';
import { useService } from '../support/service.ts';

const service = useService({ GOLDKEY_INBOX_QUIET_SECONDS: '1' });

function fileOf(name: string, content: string): string {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

test('the inbox delivers finished files once, and takes a file again that went on growing', async () => {
  const feed = await newFeed(service);
  const folder = join(service.env.GOLDKEY_DATA_DIR!, 'inbox', feed.name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'b.csv.part'), csv('A,2026-04-01,GB,1000'));
  symlinkSync(fileOf('elsewhere.csv', csv('A,2026-05-01,GB,1000')), join(folder, 'link.csv'));
  writeFileSync(join(folder, 'a.csv'), csv('A,2026-03-01,GB,1') + 'B,2026-03-01,GB,2');
  const reaches = (total: number) => poll(async () => (await feed.total()) === total, AbortSignal.timeout(30_000));
  await reaches(3);
  appendFileSync(join(folder, 'a.csv'), '0\nC,2026-03-01,GB,100\n');
  await reaches(121);
  await service.idle();
  expect((await service.get(`/v1/batches?feed=${feed.name}`)).items).toMatchObject([
    { status: 'published', filename: 'a.csv', registeredBy: 'inbox' },
    { status: 'withdrawn', filename: 'a.csv' },
  ]);
});

test('the command line registers, loads, lists, withdraws, copies and downloads', async () => {
  const definition = fileOf('feed.json', JSON.stringify(DAILY));
  const [good, bad] = [fileOf('good.csv', csv('A,2026-03-01,GB,1500')), fileOf('bad.csv', csv('A,soon,GB,1'))];
  await service.cli('feed', 'add', 'typed', definition);
  expect(JSON.parse((await service.cli('feed', 'show', 'typed')).stdout)).toEqual(DAILY);

  expect(await service.cli('load', 'typed', bad, good)).toMatchObject({
    code: 4,
    stdout: expect.stringContaining('(good.csv) is published: 1 row; 2026-03-01; views 1,500'),
    stderr: expect.stringContaining('Line 2, column "date"'),
  });
  expect((await service.cli('load', 'typed', good)).code).toBe(3);
  const { items } = JSON.parse((await service.cli('batches', '--feed', 'typed', '--json')).stdout);
  expect(items.map(({ status }: any) => status)).toEqual(['rejected', 'published', 'failed']);

  await service.cli('feed', 'add', 'rekeyed', fileOf('new.json', JSON.stringify({ ...DAILY, authority: 'NEW' })));
  expect((await service.cli('feed', 'copy', 'typed', 'rekeyed')).stdout).toMatch(/^Batch \d+ .*views 1,500\n$/);
  const id = String(items[1].id);
  expect((await service.cli('batches', 'withdraw', id)).stdout).toContain('is withdrawn');
  expect((await service.cli('batches', 'show', id)).stdout).toMatch(/counted now +0/);
  expect((await service.cli('batches', 'download', id)).stdout).toBe(readFileSync(good, 'utf8'));
});
