import * as fc from 'fast-check';
import { actOnGold, importMaster } from '../support/master.ts';
import { CATALOGUE, newSource } from '../support/review.ts';
import { useService } from '../support/service.ts';

const service = useService();
beforeAll(() => importMaster(service, CATALOGUE));

const ROWS = ['Harbour Lights,1,1', 'Harbour Lights,1,2', 'The Glass Orchard,,'];

const step = fc.record({
  row: fc.constantFrom(...ROWS),
  action: fc.constantFrom('confirm', 'reject', 'absent', 'undo', 'undo', 'retire'),
  masterId: fc.constantFrom('OLD1', 'NEW1', 'NEW2', 'M1'),
});

test('undoing any run of decisions leaves every row and total as it was', async () => {
  const source = await newSource(service);
  await source.load(...ROWS.map((row, position) => `${row},${2 ** position}`));
  const state = async () => ({
    rows: await Promise.all(ROWS.map(async (row) => ({ ...(await source.row(row)), revision: 0, candidates: [] }))),
    totals: await source.totals(),
  });
  const atFirst = await state();

  const property = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 8 }), async (steps) => {
    const retired = new Set<string>();
    for (const { row, action, masterId } of steps) {
      if (action === 'retire') {
        if (!retired.has(masterId)) await actOnGold(service, masterId, 'retire');
        retired.add(masterId);
        continue;
      }
      const { status } = await source.tryToDecide(
        row,
        ['confirm', 'reject'].includes(action) ? { action, masterId } : { action },
      );
      expect([200, 409]).toContain(status);
    }
    expect(await service.cli('verify')).toMatchObject({ code: 0 });

    for (const id of retired) await actOnGold(service, id, 'restore');
    for (const row of ROWS) while ((await source.tryToDecide(row, { action: 'undo' })).status === 200);
    expect(await state()).toEqual(atFirst);
  });
  await fc.assert(property, { seed: 5, numRuns: 6, endOnFailure: true });
});
