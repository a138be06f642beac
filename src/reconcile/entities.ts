import type { GoldProduct } from '../master/gold-product.dto.ts';
import { labelOf } from '../master/label.ts';
import { CODE_PREFIX } from '../master/master-file-mapping.ts';
import type { Named } from './reconciliation.dto.ts';

// Products as the Reconciliation Service API sees them: entities with types and properties.

/** The type of every product, whatever its kind. */
export const ANY_TYPE: Named = { id: 'product', name: 'Product' };

const named = (id: string): Named => ({
  id,
  name: id.replaceAll('_', ' ').replace(/^./, (first) => first.toUpperCase()),
});

export const TYPES = [ANY_TYPE, ...['movie', 'series', 'episode', 'event', 'ad'].map(named)];

/** What a query may say besides the title. Any other id is compared with the master's column of that name. */
export const QUERY_PROPERTIES = ['season', 'episode', 'episode_title', 'year', 'air_date', 'code', 'runtime'].map(
  named,
);

/** Those that start with the prefix, or else the prefix itself: the master's kinds and columns are its owner's. */
export function suggestAmong(known: Named[], prefix: string): Named[] {
  const start = prefix.trim().toLowerCase();
  const found = known.filter(({ id, name }) => id.startsWith(start) || name.toLowerCase().startsWith(start));
  return found.length > 0 ? found : [{ id: prefix.trim(), name: prefix.trim() }];
}

export const toEntity = (product: GoldProduct) => ({
  id: product.masterId,
  name: labelOf(product),
  description: [product.kind, product.masterId].filter(Boolean).join(' '),
  type: product.kind === null || product.kind === ANY_TYPE.id ? [ANY_TYPE] : [named(product.kind), ANY_TYPE],
});

const STANDARD_VALUES: Record<string, (product: GoldProduct) => string | number | string[] | null> = {
  id: ({ masterId }) => masterId,
  kind: ({ kind }) => kind,
  title: ({ title }) => title,
  series_id: ({ seriesId }) => seriesId,
  season: ({ season }) => season,
  episode: ({ episodeNumber }) => episodeNumber,
  episode_title: ({ episodeTitle }) => episodeTitle,
  year: ({ year }) => year,
  air_date: ({ airDate }) => airDate,
  original_title: ({ originalTitle }) => originalTitle,
  aliases: ({ aliases }) => aliases,
  version_of: ({ versionOf }) => versionOf,
};

export const ENTITY_PROPERTIES = Object.keys(STANDARD_VALUES).map(named);

/** The values of each property that the product has. */
export function propertiesOf(product: GoldProduct): Map<string, (string | number)[]> {
  const properties = [
    ...Object.entries(STANDARD_VALUES).map(([id, read]) => [id, [read(product) ?? []].flat()] as const),
    ...Object.entries(product.codes).map(([authority, code]) => [CODE_PREFIX + authority, [code]] as const),
    ...Object.entries(product.attributes).map(([name, value]) => [name, [value]] as const),
  ];
  return new Map(properties.filter(([, values]) => values.length > 0).map(([id, values]) => [id, [...values]]));
}
