import { hashKey, naturalKey } from '../../src/keys/natural-key.ts';
import type { Api } from './service.ts';

/** Two series are called Harbour Lights, and their first episodes cannot be told apart. */
export const CATALOGUE = `id,kind,title,series_id,season,episode_number,episode_title,year,code:TMS
E21,episode,Friday Fright Night,FRIGHT,2024,21,The Thing,2024,SRS00928|SEA0243|MOV09382
E22,episode,Friday Fright Night,FRIGHT,2024,22,The Cellar Door,2024,
OLD1,episode,Harbour Lights,OLD,1,1,Pilot,1998,
OLD2,episode,Harbour Lights,OLD,1,2,Episode 2,1998,
OLD3,episode,Harbour Lights,OLD,1,3,Episode 3,1998,
NEW1,episode,Harbour Lights,NEW,1,1,Pilot,2021,
NEW2,episode,Harbour Lights,NEW,1,2,Episode 2,2021,
NEW3,episode,Harbour Lights,NEW,1,3,Episode 3,2021,
K1,episode,Kestrel Valley,KESTREL,1,1,First Frost,2019,
K2,episode,Kestrel Valley,KESTREL,1,2,The Long Thaw,2019,
K3,episode,Kestrel Valley,KESTREL,1,3,Lambing Season,2019,
M1,movie,The Glass Orchard,,,,,2011,
M2,movie,Salt and Cinder,,,,,2015,
`;

let sources = 0;

/** A feed with an authority of its own. Its rows are written `title,season,episode,views`. */
export async function newSource(api: Api, changes: object = {}) {
  const name = `source-${++sources}`;
  const definition = {
    authority: name.toUpperCase(),
    product: { title: 'title', season: 'season', episode: 'episode' },
    time: { column: 'date', grain: 'day' },
    measures: { views: { column: 'views' } },
    ...changes,
  };
  await api.put(`/v1/feeds/${name}`, definition);
  let days = 0;

  /** The key of `title,season,episode`. */
  const keyOf = (product: string) => {
    const [title, season, episode] = product.split(',');
    return String(hashKey(naturalKey(definition.authority, { title, season, episode })));
  };
  const deliver = (rows: string[], query: string, day = ++days) => {
    const date = new Date(Date.UTC(2026, 0, day)).toISOString().slice(0, 10);
    const file = ['date,title,season,episode,views', ...rows.map((row) => `${date},${row}`)].join('\n');
    return api.post(`/v1/feeds/${name}/batches?filename=day.csv&${query}`, file);
  };
  const queue = async (query = ''): Promise<any[]> => (await api.get(`/v1/reviews?feed=${name}&${query}`)).items;

  return {
    name,
    authority: definition.authority,
    keyOf,
    deliver,
    queue,
    /** Delivers a new day, and waits until the totals show it. */
    load: (...rows: string[]) => deliver(rows, 'wait=true'),
    row: (product: string) => api.get(`/v1/products/${keyOf(product)}/review`),
    history: async (product: string): Promise<any[]> => (await api.get(`/v1/products/${keyOf(product)}/history`)).items,
    waitingTitles: async (query = '') => (await queue(query)).map(({ raw }) => raw.title),
    decide: (product: string, decision: object, caller = api) =>
      caller.post(`/v1/products/${keyOf(product)}/decisions?wait=true`, decision),
    tryToDecide: (product: string, decision: object, caller = api) =>
      caller.request('POST', `/v1/products/${keyOf(product)}/decisions?wait=true`, decision),
    /** The feed's views by master id, and those that are unresolved. */
    async totals(): Promise<Record<string, number>> {
      const { items, unresolved } = await api.get(`/v1/analytics?measures=views&by=gold&feed=${name}`);
      const resolved = Object.fromEntries(items.map((item: any) => [item.masterId, item.views]));
      return { ...resolved, unresolved: unresolved.views ?? 0 };
    },
  };
}
