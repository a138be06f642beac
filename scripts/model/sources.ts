import type { Decision, Fields, MasterRecord } from '../../src/matching/index.ts';
import { inventShows, inventWorks } from './catalogues.ts';
import type { Random } from './random.ts';
import { episodeReference, seasonReference, workReference } from './references.ts';

/** A master, and a source's references with their right answers. */
export interface InventedSource {
  master: MasterRecord[];
  decisions: Decision[];
}

/** The share of a source's products that the shipped model expects to be absent, until the source shows otherwise. */
const ABSENT = 0.25;

function sourceOf(
  random: Random,
  master: MasterRecord[],
  products: MasterRecord[],
  rows: number,
  refer: (product: MasterRecord) => Fields,
): InventedSource {
  const listed = new Set(master.map(({ id }) => id));
  const decisions = Array.from({ length: rows }, () => {
    const product = random.pick(products);
    return { fields: refer(product), masterId: listed.has(product.id) ? product.id : null };
  });
  return { master, decisions };
}

const mostOf = <Item>(random: Random, items: Item[], absent = ABSENT) => items.filter(() => !random.chance(absent));

export function filmSource(random: Random, size: number, rows: number): InventedSource {
  const films = inventWorks(random, size, 'movie', size > 100_000 ? 12 : 40);
  return sourceOf(random, mostOf(random, films), films, rows, (film) => workReference(random, film, 0.8));
}

/** Series and films side by side, with no years. */
export function programmeSource(random: Random, size: number, rows: number): InventedSource {
  const works = [...inventWorks(random, 0.7 * size, 'series', 40), ...inventWorks(random, 0.3 * size, 'movie', 40)];
  const master = mostOf(random, works).map((work) => ({ ...work, year: undefined }));
  return sourceOf(random, master, works, rows, (work) => workReference(random, work, 0.05));
}

/** Rows that name a season, and a master that lists only whole series and films. */
export function seriesSource(random: Random, size: number, rows: number): InventedSource {
  const [series, films] = [inventWorks(random, size / 2, 'series', 40), inventWorks(random, size / 2, 'movie', 40)];
  const refer = (work: MasterRecord) => seasonReference(random, { ...work, season: String(random.between(1, 4)) });
  return sourceOf(random, mostOf(random, [...series, ...films]), series, rows, refer);
}

export function seasonSource(random: Random, size: number, rows: number): InventedSource {
  const shows = inventShows(random, size);
  const master = mostOf(
    random,
    mostOf(random, shows, ABSENT / 2).flatMap(({ seasons }) => seasons),
  );
  return sourceOf(
    random,
    master,
    shows.flatMap(({ seasons }) => seasons),
    rows,
    (season) => seasonReference(random, season),
  );
}

export function episodeSource(random: Random, size: number, rows: number): InventedSource {
  const shows = inventShows(random, size);
  const listed = mostOf(random, shows, ABSENT / 2);
  const master = [
    ...listed.map(({ series }) => series),
    ...mostOf(
      random,
      listed.flatMap(({ episodes }) => episodes),
      0.2,
    ),
  ];
  const renumbered = new Set(shows.filter((_, i) => i % 10 === 9).map(({ series }) => series.id));
  const places = new Map(shows.flatMap(({ episodes }) => episodes.map((episode, i) => [episode, i + 1] as const)));
  const refer = (product: MasterRecord) =>
    product.kind === 'series'
      ? workReference(random, product, 0.5)
      : episodeReference(random, product, places.get(product)!, renumbered.has(product.seriesId!), size > 100);
  return sourceOf(
    random,
    master,
    shows.flatMap(({ series, episodes }) => [series, series, ...episodes]),
    rows,
    refer,
  );
}
