import { nameOf, qualifierYearOf } from '../text/name.ts';
import { isYear } from '../text/words.ts';
import { readEpisode, readSeason } from './numbering.ts';
import type { Reading } from './readings.ts';

const GAP = /[\s,]+/g;
const MAX_TITLE_WORDS = 10;

/**
 * Readings of a title that runs on into its season or episode with no separator: `Show II`, `Show Name`,
 * `Show March 17`. Only the master can tell where such a title ends.
 */
export function runOnReadings(whole: Reading, isSeries: (key: string) => boolean): Reading[] {
  const { text } = whole.title;
  const readings: Reading[] = [];
  for (const { 0: gap, index } of text.matchAll(GAP).take(MAX_TITLE_WORDS)) {
    const [head, rest] = [text.slice(0, index), text.slice(index + gap.length)];
    // Where a separator stands, the title has been read in parts already.
    if (/[:|–—-]$/.test(head) || /^[:|–—/-]/.test(rest)) continue;
    const title = nameOf(head);
    if (!isSeries(title.key)) continue;
    const shared = { ...whole, form: 'runOn', title, year: whole.year ?? qualifierYearOf(title) } as const;
    const season = whole.season ? undefined : readSeason(rest);
    if (season?.number !== undefined && season.name) {
      if (!whole.episode) readings.push({ ...shared, season, episode: readEpisode(season.name.text) });
    } else if (season && (season.number !== undefined || !whole.episode)) {
      readings.push({ ...shared, season });
    }
    const isSeasonOnly = season?.number !== undefined && (isYear(season.number) || /^\D+$/.test(rest)) && !season.name;
    if (!whole.episode?.name && !isSeasonOnly) {
      const episode = readEpisode(rest);
      if (episode.number === undefined || !whole.episode) {
        readings.push({ ...shared, episode: { ...episode, ...whole.episode, name: episode.name } });
      }
    }
  }
  return readings;
}
