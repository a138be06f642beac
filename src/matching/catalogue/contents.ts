import type { MasterRecord } from '../master-record.ts';
import { datesOf } from '../reference/dates.ts';
import { readEpisode, readSeason, type Season } from '../reference/numbering.ts';
import { byText } from '../text/fold.ts';
import { type Name, nameOf } from '../text/name.ts';
import { type Sketch, sketchOf } from '../text/spelling.ts';
import { Multimap } from './multimap.ts';

export interface ListedSeason extends Season {
  record: MasterRecord;
}

export interface ListedEpisode {
  record: MasterRecord;
  season?: number;
  /** Its place in its season, even where the master writes 205 for the fifth of season 2. */
  number?: number;
  /** Other numbers that it goes by: the master's own figure, the one in `Episode 114`, its place in the whole series. */
  otherNumbers: number[];
  overallNumber?: number;
  names: Name[];
  sketch?: Sketch;
  year?: number;
}

export const isEpisode = (part: MasterRecord): boolean =>
  part.kind === 'episode' || part.season === undefined || (part.episodeNumber ?? part.episodeTitle) !== undefined;

export const yearOf = ({ year, airDate }: MasterRecord): number | undefined =>
  year ?? (airDate === undefined ? undefined : Number(airDate.slice(0, 4)));

/** The names that an episode goes by, as written. */
export const episodeNamesOf = ({ episodeTitle, aliases = [] }: MasterRecord): string[] =>
  episodeTitle === undefined ? aliases : [episodeTitle, ...aliases];

/** The place in its season of an episode that is numbered like 205 or 2005. */
export function placeInSeason(number: number, season: number | undefined): number {
  const size = [100, 1000].find((size) => season && Math.floor(number / size) === season && number % size > 0);
  return size === undefined ? number : number % size;
}

/** A series' seasons and episodes, read once and arranged for looking up. */
export class Contents {
  readonly seasons: ListedSeason[] = [];
  readonly episodes: ListedEpisode[] = [];
  readonly byId = new Map<string, ListedEpisode>();
  readonly bySeason = new Multimap<number | undefined, ListedEpisode>();
  readonly byNumber = new Multimap<number, ListedEpisode>();
  readonly byName = new Multimap<string, ListedEpisode>();
  readonly byDate = new Multimap<string, ListedEpisode>();
  readonly years = new Set<number>();
  readonly firstYear?: number;
  /** The share of its episodes that have a number. */
  readonly numberedShare: number;

  constructor(parts: Iterable<MasterRecord>) {
    const seasonsByText = new Map<string, Season | undefined>();
    for (const record of [...parts].sort((a, b) => byText(a.id, b.id))) {
      const season = record.season ? seasonsByText.getOrInsertComputed(record.season, readSeason) : undefined;
      if (isEpisode(record)) this.episodes.push(listedEpisode(record, season?.number));
      else this.seasons.push({ ...season, ...numberInName(record, season), record });
      const year = yearOf(record);
      if (year !== undefined) this.years.add(year);
    }
    if (this.years.size > 0) this.firstYear = Math.min(...this.years);
    for (const episode of this.episodes) this.bySeason.add(episode.season, episode);
    this.#numberOverall();
    for (const episode of this.episodes) this.#index(episode);
    this.numberedShare =
      this.episodes.filter(({ number }) => number !== undefined).length / (this.episodes.length || 1);
  }

  #numberOverall(): void {
    let before = 0;
    for (let season = 1; this.bySeason.get(season).length > 0; season++) {
      let last = 0;
      for (const episode of this.bySeason.get(season)) {
        if (episode.number === undefined) continue;
        episode.overallNumber = before + episode.number;
        last = Math.max(last, episode.number);
      }
      before += last;
    }
  }

  #index(episode: ListedEpisode): void {
    const { record, number, otherNumbers, overallNumber, names } = episode;
    this.byId.set(record.id, episode);
    for (const each of new Set([number, overallNumber, ...otherNumbers])) {
      if (each !== undefined) this.byNumber.add(each, episode);
    }
    for (const { key } of names) this.byName.add(key, episode);
    for (const date of new Set([record.airDate?.slice(0, 10), ...datesOf(record.episodeTitle ?? '')])) {
      if (date) this.byDate.add(date, episode);
    }
  }
}

function listedEpisode(record: MasterRecord, listedSeason: number | undefined): ListedEpisode {
  const listed = record.episodeNumber === undefined ? undefined : readNumber(record.episodeNumber);
  const title = record.episodeTitle === undefined ? undefined : withoutSeries(record.episodeTitle, record.title);
  const inTitle = title === undefined ? undefined : readEpisode(title);
  const season = listedSeason ?? inTitle?.season;
  const figure = listed ?? inTitle?.number;

  // "Episode 3" is a number and no name, but "1969" or "9-1-1" is a name.
  const isNumberOnly = inTitle?.number !== undefined && !inTitle.name && !/^\d/.test(title!);
  const names = episodeNamesOf(record)
    .slice(isNumberOnly ? 1 : 0)
    .map(nameOf);
  if (inTitle?.name && inTitle.name.key !== names[0]?.key) names.unshift(inTitle.name);
  return {
    record,
    season,
    number: figure === undefined ? undefined : placeInSeason(figure, season),
    otherNumbers: [figure, isNumberOnly ? inTitle.number : undefined].filter((number) => number !== undefined),
    overallNumber: undefined,
    names,
    sketch: names[0] && sketchOf(names[0].key),
    year: yearOf(record),
  };
}

const readNumber = (text: string) => (Number.isInteger(Number(text)) ? Number(text) : readEpisode(text).number);

function withoutSeries(episodeTitle: string, series: string): string {
  const rest = episodeTitle.startsWith(series) ? /^\s*[:–-]\s+(.+)/.exec(episodeTitle.slice(series.length)) : null;
  return rest?.[1] ?? episodeTitle;
}

/** A season that is named like a sequel, `Show 4`, is the fourth. */
function numberInName({ title }: MasterRecord, season: Season | undefined): Season | undefined {
  const last = season?.number === undefined ? season?.name?.words.at(-1) : undefined;
  if (last === undefined) return undefined;
  const key = nameOf(title).key;
  if (season!.name!.key === key) return { number: 1 };
  return season!.name!.key === key + last && Number(last) < 100 ? { number: Number(last) } : undefined;
}
