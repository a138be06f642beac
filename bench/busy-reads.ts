// Times a spread of read routes while the service is busy with the warehouse of analytics.ts.
import { setTimeout as sleep } from 'node:timers/promises';
import type { TestService } from '../test/support/service.ts';
import { report, time } from './latency.ts';
import { keyOf, masterIdOf, nameOf } from './viewing-year.ts';

const PAUSE_MS = 20;
const QUESTION = 'analytics?measures=views,minutes';

const ROUTES = {
  Status: 'status',
  Batches: 'batches',
  Coverage: 'coverage',
  'A source product': `products/${keyOf(7)}`,
  'Its history': `products/${keyOf(7)}/history`,
  'A page of the master': 'master/products',
  'Master search': `master/search?q=${encodeURIComponent(nameOf(500)[0])}`,
  'The review queue': 'reviews',
  'Its groups': 'reviews/groups',
  'Its overview': 'reviews/overview',
  'The fields of questions': 'analytics/fields',
  'Top series for a month': `${QUESTION}&by=series&from=2025-01-01&to=2025-02-01`,
  'One product by day': `${QUESTION}&by=day&limit=366&filter=gold=${masterIdOf(7)}`,
  'Totals by month': `${QUESTION}&by=month`,
};

/** Asks each route in turn until `work` ends. */
export async function timeReadsDuring<T>(service: TestService, what: string, work: () => Promise<T>): Promise<T> {
  const routes = Object.entries(ROUTES).map(([name, path]) => ({ name, path: `/v1/${path}`, times: [] as number[] }));
  for (const { path } of routes) await service.get(path);
  const ended = new AbortController();
  const read = async () => {
    while (!ended.signal.aborted) {
      for (const { path, times } of routes) {
        times.push(...(await time(1, () => service.get(path))));
        await sleep(PAUSE_MS);
      }
    }
  };
  const [outcome] = await Promise.all([work().finally(() => ended.abort()), read()]);
  const all = routes.flatMap(({ times }) => times);
  report(`Reads during ${what}`, all, `${routes[0]!.times.length} of each route`);
  for (const { name, times } of routes) report(`  ${name}`, times);
  return outcome;
}
