import { Link } from 'react-router';
import { NOTHING } from '../format.ts';

/** What every answer that names a gold product has, under one name or another. */
export interface Named {
  masterId?: string | null;
  title: string | null;
  season?: string | null;
  episode?: string | null;
  episodeNumber?: string | null;
  episodeTitle?: string | null;
  year?: number | null;
}

/** `S` or `E` goes before a number, but not before a name such as "Limited Series". */
export const prefixFor = (letter: string, value: string) => (/^\d/.test(value) ? letter : '');

export function numberingOf({ season, episodeNumber, episode = episodeNumber }: Named): string {
  return [season && prefixFor('S', season) + season, episode && prefixFor('E', episode) + episode]
    .filter(Boolean)
    .join(' ');
}

export function nameOf(product: Named): string {
  const { title, episodeTitle, year } = product;
  const parts = [title, numberingOf(product), episodeTitle].filter(Boolean);
  return parts.length === 1 && year ? `${parts[0]} (${year})` : parts.join(' · ') || NOTHING;
}

export const rawNameOf = (raw: Record<string, string> = {}) => Object.values(raw).join(' / ') || NOTHING;

/** An id can be any text, `..` included, so it is no part of the path. */
export const goldAddress = (masterId: string) => `/products/gold?${new URLSearchParams({ id: masterId })}`;
export const rowAddress = (key: string) => `/products/rows/${key}`;

export function GoldLink({ product }: { product: Named | null }) {
  return product?.masterId ? <Link to={goldAddress(product.masterId)}>{nameOf(product)}</Link> : NOTHING;
}

export function RowLink({ row }: { row: { key: string; raw?: Record<string, string> } }) {
  return (
    <Link className="raw" to={rowAddress(row.key)}>
      {rawNameOf(row.raw)}
    </Link>
  );
}
