import type { GoldProduct } from './gold-product.dto.ts';

/** A product in one line, such as `Friday Fright Night S2024 E21: The Thing`. */
export function labelOf({ title, season, episodeNumber, episodeTitle, year }: GoldProduct): string {
  const numbered = (letter: string, value: string | null) => value && (/^\d+$/.test(value) ? letter + value : value);
  const name = [title, numbered('S', season), numbered('E', episodeNumber)].filter(Boolean).join(' ');
  return name + (episodeTitle ? `: ${episodeTitle}` : '') + (year ? ` (${year})` : '');
}
