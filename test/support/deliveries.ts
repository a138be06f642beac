import type { TestService } from './service.ts';

export const DAILY = {
  authority: 'PANEL',
  product: { title: 'show' },
  time: { column: 'date', grain: 'day' },
  measures: { views: { column: 'views' } },
  attributes: { market: { column: 'market' } },
};

/** A file for a feed like `DAILY`, from rows such as `Harbour Lights,2026-03-01,GB,5`. */
export const csv = (...rows: string[]) => ['show,date,market,views', ...rows, ''].join('\n');

let feeds = 0;

/** Registers a feed like `DAILY` under a new name. */
export async function newFeed(service: TestService, changes: object = {}) {
  const name = `feed-${++feeds}`;
  const define = (more: object) => service.request('PUT', `/v1/feeds/${name}`, { ...DAILY, ...changes, ...more });
  await service.put(`/v1/feeds/${name}`, { ...DAILY, ...changes });
  const [{ id }] = await service.sql('select id from feed where name = $1', [name]);
  const send = (file: string | Uint8Array, query = '') =>
    service.request('POST', `/v1/feeds/${name}/batches?wait=loaded&${query}`, file);
  return {
    id,
    name,
    define,
    send,
    load: (file: string | Uint8Array, query = '') =>
      service.post(`/v1/feeds/${name}/batches?wait=loaded&${query}`, file),
    /** The sum of the first measure in the visible facts, which the core rung must agree with. */
    async total(): Promise<number> {
      const sum = (rung: string) =>
        `(select coalesce(sum(m1), 0)::float8 from rungs.${rung}_${id} join visible_slice using (batch_id, slice_no))`;
      const [{ facts, core }] = await service.sql(`select ${sum('facts')} as facts, ${sum('core')} as core`);
      expect(core).toBe(facts);
      return facts;
    },
  };
}
