import * as fc from 'fast-check';
import { Database } from '../../src/platform/database/database.ts';
import { followMaster } from '../../src/master/gold-records.ts';
import { PRODUCT_CHECKS } from '../../src/verify/checks/products.ts';
import { goldPath } from '../support/master.ts';
import { useService } from '../support/service.ts';

const service = useService();

const name = fc.constantFrom('A', 'B', 'C', 'D', 'E');
const title = fc.constantFrom('Quay', 'Ridge');
const row = fc.record({
  id: name,
  title,
  kind: fc.constantFrom('series', 'episode', 'episode', 'movie'),
  seriesId: fc.constantFrom('', '', 'A', 'B', 'Z'),
});
const target = fc.oneof(name, fc.constantFrom('Z', 'series:Quay'));
const step = fc.oneof(
  { weight: 3, arbitrary: fc.record({ rows: fc.uniqueArray(row, { selector: ({ id }) => id, minLength: 1 }) }) },
  { weight: 2, arbitrary: fc.record({ id: target, action: fc.constant('merge'), into: target }) },
  { weight: 3, arbitrary: fc.record({ id: target, action: fc.constantFrom('unmerge', 'retire', 'restore') }) },
  { weight: 1, arbitrary: fc.record({ id: target, title }) },
  { weight: 1, arbitrary: fc.constant({ undo: true }) },
);

class Index extends Map<string, unknown> {
  revision = 0;
  upsert = (record: any) => void this.set(record.id, record);
  remove = (id: string) => void this.delete(id);
}

test('after any changes the series are true, and an index that followed them equals a new one', async () => {
  const database = new Database(service.env.DATABASE_URL!, 2);
  const followed = new Index();
  let runs = 0;
  const property = fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 16 }), async (steps: any[]) => {
    // Each run has ids and titles of its own.
    const suffix = `-${++runs}`;
    const own = (text: string) => text && text + suffix;
    const imports: number[] = [];
    const send = ({ rows, undo, id, action, into, title: newTitle }: any) => {
      if (undo) return service.request('POST', `/v1/master/imports/${imports.pop() ?? 0}/undo`);
      if (action) return service.request('POST', `${goldPath(own(id))}/${action}`, { into: own(into) });
      if (!rows) return service.request('PATCH', goldPath(own(id)), { title: own(newTitle) });
      const lines = rows.map((r: any) => [own(r.id), own(r.title), r.kind, own(r.seriesId)].join(','));
      return service.request('POST', '/v1/master?wait=true', ['id,title,kind,series_id', ...lines].join('\n'));
    };
    for (const change of steps) {
      const { status, body } = await send(change);
      expect([200, 202, 404, 409]).toContain(status);
      if (change.rows) imports.push(body.id);
      for (const check of PRODUCT_CHECKS) {
        expect(await database.transaction((tx) => check.findBreaches(tx), 'repeatable read')).toEqual([]);
      }
      followed.revision = await followMaster(database, followed, followed.revision);
    }
    const fresh = new Index();
    await followMaster(database, fresh, 0);
    expect(Object.fromEntries(followed)).toEqual(Object.fromEntries(fresh));
  });
  await fc.assert(property, { seed: 7, numRuns: 5, endOnFailure: true }).finally(() => database.close());
});
