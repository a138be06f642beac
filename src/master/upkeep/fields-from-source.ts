import { CODE_PREFIX, goldkeyName, STANDARD_COLUMNS } from '../master-file-mapping.ts';
import type { GoldFields } from './upkeep.dto.ts';

/** `21`, `E21`, `Episode 21: The Thing` or `21 – The Thing`, but not `12 Angry Men`. */
const NUMBERED_EPISODE = /^(?:e|ep\.?|episode)? ?0*(\d{1,4})(?:$| ?[-–—:.] (.+)$)/i;
const NUMBERED_SEASON = /^(?:s|season|series)? ?0*(\d{1,4})$/i;

/** A first guess at the gold row that a source row's raw values describe. */
export function fieldsFromSource(
  authority: string,
  raw: Record<string, string>,
  series: { id: string; title: string } | null,
): GoldFields {
  const stated = Object.fromEntries(Object.entries(raw).filter(([, value]) => value !== 'N/A'));
  const { title, season, episode, year, code, kind, ...others } = stated;
  const isAttribute = (name: string) => !STANDARD_COLUMNS.includes(goldkeyName(name)) && !name.startsWith(CODE_PREFIX);
  const numbered = NUMBERED_EPISODE.exec(episode ?? '');
  const inSeries = series && (season ?? episode) !== undefined;
  return {
    title: inSeries ? series.title : (title ?? code),
    kind: episode === undefined ? kind : 'episode',
    seriesId: inSeries ? series.id : undefined,
    season: NUMBERED_SEASON.exec(season ?? '')?.[1] ?? season,
    episodeNumber: numbered?.[1],
    episodeTitle: numbered ? numbered[2] : episode,
    year: /^[12]\d{3}$/.test(year ?? '') ? Number(year) : undefined,
    codes: code === undefined ? undefined : { [authority]: code },
    attributes: Object.fromEntries(Object.entries(others).filter(([name]) => isAttribute(name))),
  };
}
