import { importMaster } from '../support/master.ts';
import { CATALOGUE, newSource } from '../support/review.ts';
import { useService } from '../support/service.ts';

const service = useService();
beforeAll(() => importMaster(service, CATALOGUE));

const views = (amount: number) => [{ measure: 'views', amount }];

test('the overview counts each row once, and a threshold does what its preview said', async () => {
  const source = await newSource(service, { authority: 'TMS' });
  const sameRows = await newSource(service, { authority: 'TMS' });
  await source.load('SRS00928,SEA0243,MOV09382,100', 'The Glass Orchard,,,20', 'Quizzical Yaks,,,3');
  await sameRows.load('Quizzical Yaks,,,4');
  const overview = await service.get('/v1/reviews/overview');
  expect(overview).toMatchObject({
    waiting: 1,
    total: { rows: 3, audience: views(127) },
    resolved: { rows: 2, audience: views(120) },
    precision: { judged: 0, percent: null },
  });
  expect(overview.statuses).toContainEqual({ status: 'unmatched', rows: 1, audience: views(7) });
  expect(overview.histogram.filter(({ rows }: any) => rows > 0).map(({ from }: any) => from)).toEqual([0, 95, 100]);

  const preview = await service.get('/v1/reviews/threshold-preview?acceptThreshold=100');
  expect(preview.moved).toEqual({ rows: 1, audience: views(20) });
  await service.ok('PATCH', '/v1/settings?wait=true', { acceptThreshold: 100 });
  expect(await service.get('/v1/reviews/overview')).toMatchObject({
    resolved: preview.proposed.resolved,
    waiting: preview.proposed.doubtful.rows,
  });
  expect(await source.totals()).toEqual({ E21: 100, unresolved: 23 });

  await service.ok('PATCH', '/v1/settings?wait=true', { acceptThreshold: 95 });
  expect(await source.waitingTitles()).toEqual(['Quizzical Yaks']);
});

test('a few accepted matches of a large source go to review, and measure the precision', async () => {
  const codes = Array.from({ length: 800 }, (_, number) => `C${number}`);
  await importMaster(
    service,
    ['id,title,code:CODES', ...codes.map((code) => `${code},Film ${code},${code}`)].join('\n'),
  );
  const source = await newSource(service, { authority: 'CODES', product: { code: 'title' } });
  await source.load(...codes.map((code) => `${code},,,1`));

  const checks = await source.queue();
  expect(checks).toMatchObject(Array(4).fill({ cause: 'spot-check', status: 'matched' }));
  const actions = [
    { action: 'confirm' },
    { action: 'confirm' },
    { action: 'confirm', masterId: 'M1' },
    { action: 'reject' },
  ];
  await service.post('/v1/decisions?wait=true', { decisions: checks.map(({ key }, i) => ({ key, ...actions[i] })) });

  expect(await source.queue('cause=spot-check')).toEqual([]);
  const { precision } = await service.get('/v1/reviews/overview');
  expect(precision).toEqual({ judged: 4, right: 2, percent: 50, low: 15, high: 85, waiting: 0 });
});
