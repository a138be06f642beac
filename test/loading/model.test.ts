import * as fc from 'fast-check';
import { csv, newFeed } from '../support/deliveries.ts';
import { useService } from '../support/service.ts';

const service = useService();

interface Row {
  id: number;
  day: number;
  market: string;
  views: number;
}

interface ModelBatch {
  id: number;
  rule: string;
  rows: Row[];
  isWithdrawn: boolean;
}

const periodOf = ({ day, market }: Row) => `${day} ${market}`;

/** What should count, and which `reject` batches meet an earlier one. */
function expected(batches: ModelBatch[], hasRowIds: boolean) {
  let counted: (Row & { batch: number })[] = [];
  const clashing = new Set<number>();
  for (const { id, rule, rows } of batches.filter(({ isWithdrawn }) => !isWithdrawn)) {
    const earlier = counted;
    if (rule === 'replace') counted = counted.filter((old) => !rows.some((row) => periodOf(row) === periodOf(old)));
    for (const row of rows) {
      const met = earlier.filter((old) => periodOf(old) === periodOf(row));
      if (rule === 'reject' && met.length > 0) clashing.add(id).add(met[0]!.batch);
      if ((rule === 'reject' || rule === 'skip') && met.length > 0) continue;
      if (!hasRowIds || !counted.some((old) => old.id === row.id)) counted = [...counted, { ...row, batch: id }];
    }
  }
  return { views: counted.map(({ views }) => views).sort((one, other) => one - other), clashing };
}

const row = fc.record({ id: fc.nat(7), day: fc.integer({ min: 1, max: 4 }), market: fc.constantFrom('GB', 'DE', '') });
const steps = (rules: string[]) =>
  fc.array(
    fc.oneof(
      {
        weight: 3,
        arbitrary: fc.record({ rule: fc.constantFrom(...rules), rows: fc.array(row, { minLength: 1, maxLength: 5 }) }),
      },
      { weight: 2, arbitrary: fc.record({ toggle: fc.nat() }) },
    ),
    { minLength: 12, maxLength: 20 },
  );

test.each([
  [['reject'], false],
  [['replace'], false],
  [['skip'], false],
  [['append'], true],
  [['reject', 'replace', 'skip', 'append'], false],
])('random deliveries, withdrawals and restorings agree with a model: %j', async (rules, hasRowIds) => {
  const property = fc.asyncProperty(steps(rules), async (history) => {
    const feed = await newFeed(service, { sliceBy: ['market'], audience: crypto.randomUUID() });
    const batches: ModelBatch[] = [];
    let serial = 0;
    for (const step of history) {
      if ('rows' in step) {
        const rows = step.rows.map((given) => ({ ...given, views: ++serial }));
        await feed.define({ overlap: step.rule, rowId: hasRowIds ? 'show' : undefined });
        const { status, body } = await feed.send(
          csv(...rows.map((r) => `S${r.id},2026-03-0${r.day},${r.market},${r.views}`)),
        );
        const batch = { id: body.batch ?? body.id, rule: step.rule, rows, isWithdrawn: false };
        const isRefused = expected([...batches, batch], hasRowIds).clashing.has(batch.id);
        expect(status).toBe(isRefused ? 409 : 201);
        if (!isRefused) batches.push(batch);
      } else if (batches.length > 0) {
        const batch = batches[step.toggle % batches.length]!;
        const action = batch.isWithdrawn ? 'restore' : 'withdraw';
        batch.isWithdrawn = !batch.isWithdrawn;
        const isRefused = expected(batches, hasRowIds).clashing.has(batch.id);
        expect((await service.request('POST', `/v1/batches/${batch.id}/${action}`)).status).toBe(isRefused ? 409 : 202);
        batch.isWithdrawn ||= isRefused;
      }
      const visible = await service.sql(
        `select m1::int from rungs.facts_${feed.id} join visible_slice using (batch_id, slice_no) order by 1`,
      );
      expect(visible.map(({ m1 }) => m1)).toEqual(expected(batches, hasRowIds).views);
    }
    await service.idle();
    const { total } = await service.get(`/v1/analytics?measures=views&feed=${feed.name}`);
    expect(total.views ?? 0).toBe(await feed.total());
  });
  await fc.assert(property, { seed: 4, numRuns: Number(process.env.MODEL_RUNS ?? 3), endOnFailure: true });
  expect((await service.cli('verify')).code).toBe(0);
});
