/** One product of the company's catalogue. A value that the catalogue lacks is left out. */
export interface MasterRecord {
  id: string;
  /** `movie`, `series`, `episode`, `event`, `ad` or any other word. */
  kind?: string;
  /** An episode's title is the name of its series. */
  title: string;
  seriesId?: string;
  season?: string;
  episodeNumber?: string;
  episodeTitle?: string;
  year?: number;
  /** ISO 8601 date. */
  airDate?: string;
  originalTitle?: string;
  aliases?: string[];
  /** The id of the work that this is a clip, dub or edit of. */
  versionOf?: string;
  /** One code for each authority. */
  codes?: Record<string, string>;
  attributes?: Record<string, string>;
}

const MADE_UP_SERIES_PREFIX = 'series:';

/** Whether the record is an episode or a season, and so belongs to a series. */
export const isPartOfSeries = (record: MasterRecord): boolean =>
  record.kind === 'episode' ||
  (record.seriesId !== undefined && record.seriesId !== record.id) ||
  (record.season ?? record.episodeNumber ?? record.episodeTitle) !== undefined;

export const isSeries = (record: MasterRecord): boolean => record.kind === 'series' && !isPartOfSeries(record);

/**
 * The id of the series that a record counts for; a film or any other single work is its own series.
 * A part with no `seriesId` joins the one listed series of its title. With none or several, its series is made up.
 */
export function seriesIdOf(record: MasterRecord, listedSeriesIds: (title: string) => readonly string[]): string {
  if (!isPartOfSeries(record)) return record.id;
  if (record.seriesId !== undefined) return record.seriesId;
  const [only, namesake] = listedSeriesIds(record.title);
  return only !== undefined && namesake === undefined ? only : MADE_UP_SERIES_PREFIX + record.title;
}
