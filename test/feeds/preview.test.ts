import 'reflect-metadata';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseDefinition } from '../../src/feeds/definition.dto.ts';
import { dryRun } from '../../src/feeds/preview/dry-run.ts';
import { suggestDefinition } from '../../src/feeds/preview/suggest.ts';
import { type Content, fileOf, workbook } from '../reading/files.ts';
import { runCli } from '../support/processes.ts';
import { useService } from '../support/service.ts';

const CHART = `Week,Rank,Show Title,Market,Runtime,Viewers (millions),Avg rating
2026-01-04,1,Harbour Lights,GB,42,1.5,7.5
2026-01-11,1,Harbour Lights,GB,95,0.25,8.5
2026-01-11,2,Dune Road,GB,30,N/A,6
`;

async function suggest(content: Content, fileName?: string) {
  const suggestion = await suggestDefinition(fileOf(content), fileName);
  parseDefinition(suggestion.definition);
  return suggestion;
}

describe('suggest', () => {
  test('finds the product, time, measures and attributes', async () => {
    expect((await suggest(`Weekly chart\n\n${CHART}`, 'panel_chart.csv')).definition).toEqual({
      authority: 'PANEL',
      product: { title: 'Show Title' },
      hints: { runtime: 'Runtime' },
      time: { column: 'Week', grain: 'week', marks: 'end' },
      measures: {
        viewers: { column: 'Viewers (millions)', scale: 1e6 },
        avg_rating: { column: 'Avg rating', aggregate: 'avg' },
      },
      attributes: { market: { column: 'Market' } },
    });
  });

  test('takes the period from the name of a workbook with several sheets', async () => {
    const sheet = [
      ['Title', 'Hours'],
      ['Dune Road', 5],
    ];
    const { definition } = await suggest(workbook({ A: sheet, B: sheet }), 'report_2025Jul-Dec.xlsx');
    const tried = await dryRun(fileOf(workbook({ A: sheet, B: sheet })), definition, {
      fileName: 'report_2026Jan-Jun.xlsx',
    });
    expect(tried).toMatchObject({ totals: { hours: '10' }, first: '2026-01-01', last: '2026-06-30' });
  });

  test('leaves out totals at the top, and totals with their notes at the end', async () => {
    const { definition } = await suggest('Title,Hours\nTotal,7\nDune Road,7\nTotal,7\nSource: us,\n');
    expect(definition.format).toEqual({ skipRows: 1, footerRows: 2 });
  });

  test('counts nested posts that name no product', async () => {
    const posts = '{"created_at":1767225607,"user":{"lang":"en"}}\n{"created_at":1767225609,"user":{}}\n';
    expect((await suggest(posts)).definition).toEqual({
      authority: 'SOURCE',
      time: { column: 'created_at', grain: 'event', unix: 'seconds' },
      measures: { rows: { count: true } },
      attributes: { user_lang: { column: 'user.lang', optional: true } },
    });
  });

  test('notes what is ambiguous, and does not settle it', async () => {
    const { definition, notes } = await suggest('date;title;views\n03/04/2026;A;1.234\n');
    expect(definition.format).toBeUndefined();
    expect(notes.join()).toMatch(/format.dateOrder.*format.decimal/);
  });

  test('gives a valid definition whatever the columns are called', async () => {
    const { definition } = await suggest(
      `__proto__,constructor,%,7 days,Feed,${'é'.repeat(80)}\n1,2,3,4,x,5\n`,
      'master.csv',
    );
    expect(Object.keys(definition.measures)).toHaveLength(5);
  });
});

describe('a dry run', () => {
  test('gives exact totals, and warns where hints suggest two products', async () => {
    expect(await dryRun(fileOf(CHART), (await suggest(CHART)).definition)).toMatchObject({
      loadable: true,
      rows: 3,
      totals: { viewers: '1750000' },
      first: '2025-12-29',
      last: '2026-01-11',
      distinctProducts: 2,
      warnings: [expect.stringContaining('"Harbour Lights" comes with runtime "42" and "95"')],
    });
  });

  test('lists bad rows, and holds them against the allowance', async () => {
    const { definition } = await suggest(CHART);
    const file = fileOf(CHART.replace('N/A', 'few'));
    const errors = [{ code: 'bad-row', line: 4, column: 'Viewers (millions)' }];
    expect(await dryRun(file, definition)).toMatchObject({ loadable: false, complete: true, rows: 2, errors });
    expect(await dryRun(file, { ...definition, allowBadRows: 1 })).toMatchObject({ loadable: true, badRows: 1 });
    expect(await dryRun(fileOf('a\n1\n'), definition)).toMatchObject({
      loadable: false,
      errors: [{ code: 'missing-column' }],
    });
  });
});

test('the commands work with no service', async () => {
  const noService = { GOLDKEY_ADMIN_KEY: undefined, GOLDKEY_KEY: undefined, GOLDKEY_URL: undefined };
  const definition = fileOf((await runCli(['feed', 'suggest', fileOf(CHART)], noService)).stdout);
  const tryFile = (text: string) => runCli(['feed', 'try', fileOf(text), '--definition', definition], noService);
  expect(await tryFile(CHART)).toMatchObject({ code: 0, stdout: expect.stringContaining('viewers 1,750,000') });
  expect(await tryFile(CHART.replace('N/A', 'few'))).toMatchObject({
    code: 4,
    stdout: expect.stringContaining('Line 4'),
  });
});

describe('the service', () => {
  const service = useService();

  test('suggests a definition, tries it with likely matches, and stores nothing', async () => {
    await service.post('/v1/master?wait=true', 'id,title,kind\nM1,Harbour Lights,movie\n');
    const { definition } = await service.post('/v1/feeds/suggest?filename=chart.csv', CHART);
    const tried = await service.post(
      `/v1/feeds/dry-run?definition=${encodeURIComponent(JSON.stringify(definition))}`,
      CHART,
    );
    expect(tried.totals.viewers).toBe('1750000');
    expect(tried.products[0]).toMatchObject({ rows: 2, match: { masterId: 'M1', title: 'Harbour Lights' } });
    expect(await service.sql(`select key from product where authority = 'CHART'`)).toEqual([]);
    expect((await service.get('/v1/batches')).items).toEqual([]);
    expect(readdirSync(join(service.env.GOLDKEY_DATA_DIR!, 'scratch'))).toEqual([]);
  });

  test('tries a registered feed for those who may use it', async () => {
    await service.put('/v1/feeds/undated', {
      authority: 'A',
      time: { grain: 'month' },
      measures: { rows: { count: true } },
    });
    const { stdout } = await service.cli(
      'feed',
      'try',
      fileOf(CHART),
      '--feed',
      'undated',
      '--first-day',
      '2026-02-01',
    );
    expect(stdout).toContain('2026-02-01 to 2026-02-28');
    const stranger = await service.as('loader', { feeds: ['other'] });
    expect((await stranger.request('POST', '/v1/feeds/dry-run?feed=undated', CHART)).status).toBe(403);
  });

  test.each([
    ['dry-run', 400],
    ['dry-run?definition={', 400],
    ['dry-run?definition={}', 400],
    ['dry-run?feed=none', 404],
    ['suggest?format={"decimal":1}', 400],
    ['suggest?format={"type":"parquet"}', 422],
  ])('answers %s with %d', async (path, status) => {
    expect((await service.request('POST', `/v1/feeds/${path}`, CHART)).status).toBe(status);
  });
});
