import pg from 'pg';
import type { TestService } from './service.ts';

/** Sources name these by code, so that every match is certain. */
export const CODED_CATALOGUE = `id,kind,title,series_id,season,episode_number,air_date,version_of,genre,code:CODES
TIDE,series,Tidewater,,,,,,Drama,
T1,episode,Tidewater,TIDE,1,1,2026-03-01,,,t1
T2,episode,Tidewater,TIDE,2,1,2026-03-08,,,t2
FILM,movie,=Paper Comets,,,,,,"Comedy, light",film
CLIP,clip,Paper Comets trailer,,,,,FILM,,clip
`;

let feeds = 0;

/** A feed with an audience of its own. Its rows are written `code,time,market,views`, and then `other` if mapped. */
export async function codedFeed(service: TestService, grain = 'day', changes: object = {}) {
  const name = `coded-${++feeds}`;
  const definition = {
    authority: 'CODES',
    audience: name,
    product: { code: 'code' },
    time: { column: 'time', grain },
    measures: { views: { column: 'views' } },
    attributes: { market: { column: 'market' } },
    ...changes,
  };
  await service.put(`/v1/feeds/${name}`, definition);
  const ask = (query: string) => service.get(`/v1/analytics?feed=${name}&${query}`);
  return {
    name,
    ask,
    redefine: (more: object) => service.put(`/v1/feeds/${name}`, { ...definition, ...more }),
    load(...rows: string[]) {
      const header = ['code', 'time', 'market', 'views', 'other'].slice(0, rows[0]!.split(',').length);
      return service.post(`/v1/feeds/${name}/batches?filename=rows.csv&wait=true`, [header, ...rows].join('\n'));
    },
    /** Each item as its values of `fields`, and then its views. */
    async table(query: string, ...fields: string[]) {
      return (await ask(query)).items.map((item) => [...fields.map((field) => item[field]), item.views]);
    },
  };
}

/** Runs a statement in a transaction that stays open, with its locks, until it is disposed of. */
export async function holding(service: TestService, statement: string) {
  const client = new pg.Client(service.env.DATABASE_URL);
  await client.connect();
  await client.query(`begin; ${statement}`);
  return { [Symbol.asyncDispose]: () => client.end() };
}
