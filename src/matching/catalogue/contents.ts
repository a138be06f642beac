import type { MasterRecord } from '../master-record.ts';
import { readEpisode, readSeasonOf, type Season } from '../reference/numbering.ts';
import { byText } from '../text/fold.ts';
import { type Name, nameOf } from '../text/name.ts';
import { likeness, type Sketch, sketchOf } from '../text/spelling.ts';

export interface ListedSeason extends Season {
  record: MasterRecord;
}

export interface ListedEpisode {
  record: MasterRecord;
  season?: number;
  /** Its place in its season, even where the master writes 205 for the fifth of season 2. */
  number?: number;
  /** The number as the master writes it. */
  figure?: number;
  /** The 114 of `Episode 114`. */
  numberInTitle?: number;
  /** Its place in the whole series. */
  overallNumber?: number;
  names: readonly Name[];
  /** Of its first name, made on first use. */
  sketch?: Sketch;
  year?: number;
  date?: string;
}

const NO_NAMES: readonly Name[] = [];

export const isEpisode = (part: MasterRecord): boolean =>
  part.kind === 'episode' || part.season === undefined || (part.episodeNumber ?? part.episodeTitle) !== undefined;

export const yearOf = ({ year, airDate }: MasterRecord): number | undefined =>
  year ?? (airDate === undefined ? undefined : Number(airDate.slice(0, 4)));

/** The names that an episode goes by, as written. */
export const episodeNamesOf = ({ episodeTitle, aliases = [] }: MasterRecord): string[] =>
  episodeTitle === undefined ? aliases : [episodeTitle, ...aliases];

/** The place in its season of an episode that is numbered like 205 or 2005. */
export function placeInSeason(number: number, season: number | undefined): number {
  if (!season || number <= 100) return number;
  const size = [100, 1000].find((each) => Math.floor(number / each) === season && number % each > 0);
  return size === undefined ? number : number % size;
}

/** A series' seasons and episodes, read once. Even the longest series is quicker to scan than to index. */
export class Contents {
  readonly seasons: ListedSeason[] = [];
  readonly episodes: ListedEpisode[] = [];
  readonly firstYear: number | undefined;

  constructor(parts: Iterable<MasterRecord>) {
    const seasonsByText = new Map<string, Season | undefined>();
    for (const record of [...parts].sort((a, b) => byText(a.id, b.id))) {
      const season = record.season
        ? seasonsByText.getOrInsertComputed(record.season, (text) => readSeasonOf(record.title, text))
        : undefined;
      if (isEpisode(record)) this.episodes.push(listedEpisode(record, season?.number));
      else this.seasons.push({ ...season, record });
      const year = yearOf(record);
      if (year !== undefined) this.firstYear = Math.min(year, this.firstYear ?? year);
    }
    this.#numberOverall();
  }

  episodeOf(record: MasterRecord): ListedEpisode | undefined {
    return this.episodes.find((episode) => episode.record === record);
  }

  inSeason(season: number): ListedEpisode[] {
    return this.episodes.filter((episode) => episode.season === season);
  }

  named({ key }: Name): ListedEpisode[] {
    return this.episodes.filter(({ names }) => names.some((name) => name.key === key));
  }

  #numberOverall(): void {
    const bySeason = Map.groupBy(this.episodes, ({ season }) => season);
    let before = 0;
    for (let season = 1; bySeason.has(season); season++) {
      let last = 0;
      for (const episode of bySeason.get(season)!) {
        if (episode.number === undefined) continue;
        episode.overallNumber = before + episode.number;
        last = Math.max(last, episode.number);
      }
      before += last;
    }
  }
}

function listedEpisode(record: MasterRecord, listedSeason: number | undefined): ListedEpisode {
  const title = record.episodeTitle === undefined ? undefined : withoutSeries(record.episodeTitle, record.title);
  const inTitle = title === undefined ? undefined : readEpisode(title);
  const season = listedSeason ?? inTitle?.season;
  const figure = (record.episodeNumber === undefined ? undefined : readNumber(record.episodeNumber)) ?? inTitle?.number;

  // "Episode 3" is a number and no name, but "1969" or "9-1-1" is a name.
  const isNumberOnly = inTitle?.number !== undefined && !inTitle.name && !/^\d/.test(title!);
  const names = episodeNamesOf(record)
    .slice(isNumberOnly ? 1 : 0)
    .filter((text) => text !== inTitle?.name?.text)
    .map(nameOf);
  if (inTitle?.name) names.unshift(inTitle.name);
  return {
    record,
    season,
    number: figure === undefined ? undefined : placeInSeason(figure, season),
    figure,
    numberInTitle: isNumberOnly ? inTitle.number : undefined,
    overallNumber: undefined,
    names: names.length > 0 ? names : NO_NAMES,
    sketch: undefined,
    year: yearOf(record),
    date: record.airDate?.slice(0, 10) ?? inTitle?.dates?.[0],
  };
}

/** The share of letter pairs that an episode's name has in common with a sketched text. */
export function likenessTo(sketch: Sketch, episode: ListedEpisode): number {
  const [name] = episode.names;
  return name ? likeness(sketch, (episode.sketch ??= sketchOf(name.key))) : 0;
}

const readNumber = (text: string) => (Number.isInteger(Number(text)) ? Number(text) : readEpisode(text).number);

function withoutSeries(episodeTitle: string, series: string): string {
  const rest = episodeTitle.startsWith(series) ? /^\s*[:–-]+\s+(.+)/.exec(episodeTitle.slice(series.length)) : null;
  return rest?.[1] ?? episodeTitle;
}
