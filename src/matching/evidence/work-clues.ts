import { type Catalogue, contentsOf, type Work } from '../catalogue/catalogue.ts';
import { type Contents, type ListedSeason, yearOf } from '../catalogue/contents.ts';
import { type Kind, kindOf } from '../kinds.ts';
import type { MasterRecord } from '../master-record.ts';
import type { Season } from '../reference/numbering.ts';
import type { Reading } from '../reference/readings.ts';
import { compareNames } from '../text/compare-names.ts';
import { qualifierYearOf } from '../text/name.ts';
import { isYear } from '../text/words.ts';
import { EpisodeSearch } from './episode-clues.ts';
import type { Numbering } from './precedents.ts';
import { likeliestEpisode } from './second-look.ts';
import { type Clue, has, type Sign } from './signs.ts';
import { startOf, yearClues } from './title-clues.ts';

/** What a reading may mean within one work. With no id, it is a part that the master lacks or that cannot be told. */
export interface Answer {
  masterId?: string;
  /** Missing for a series that has no record of its own. */
  record?: MasterRecord;
  clues: Clue[];
}

export const isKnownSeries = ({ parts, record }: Work): boolean =>
  parts !== undefined || (record !== undefined && kindOf(record) === 'series');

/** Whether a work is of the kind that the row says it is. Events are filed as anything. */
export function kindClues(given: Kind, work: Work): Clue[] {
  const listed = work.parts ? 'series' : kindOf(work.record!);
  if (listed === undefined || listed === 'event' || given === 'event') return [];
  const isSame = given === listed || (given === 'episode' && listed === 'series');
  return [[isSame ? 'kind.same' : 'kind.differs', 1]];
}

/** A subtitle of this many words describes a film, as those of documentaries do. */
const DESCRIPTIVE = 5;

/**
 * A short subtitle after a film's title tends to name a sequel, which would be of a later year. After a series' title
 * it may be an episode that is not listed.
 */
export function addedSubtitleClues(work: Work, { year, title }: Reading, { census }: Catalogue): Clue[] {
  if (isKnownSeries(work)) return census.listsEpisodes || census.listsSeasons ? [] : [['title.episodeOfSeries', 1]];
  const gap = Math.abs((year ?? Number.NaN) - (work.record?.year ?? Number.NaN));
  if (gap <= 1 && title.words.length - title.cuts.at(-1)! >= DESCRIPTIVE) return [['title.described', 1]];
  return gap === 0 ? [] : [['title.mayBeSequel', 1]];
}

const BEARING_OUT: Sign[] = ['name.same', 'name.close', 'date.same', 'season.named'];

/** Whether a listed part is just what the reading names. */
function bearsOut({ episode }: Reading, { clues }: Answer): boolean {
  if (BEARING_OUT.some((sign) => has(clues, sign))) return true;
  if (!episode) return has(clues, 'season.same') || has(clues, 'season.byYear');
  return !episode.name && has(clues, 'number.same') && !has(clues, 'season.differs');
}

export function answersWithin(work: Work, reading: Reading, catalogue: Catalogue, numbering: Numbering): Answer[] {
  const answers = allAnswers(work, reading, catalogue, numbering);
  const isWildGuess = reading.form === 'runOn' || reading.form === 'swapped';
  return isWildGuess ? answers.filter((answer) => bearsOut(reading, answer)) : answers;
}

function allAnswers(work: Work, reading: Reading, catalogue: Catalogue, numbering: Numbering): Answer[] {
  const contents = contentsOf(work);
  const { episode, season, form } = reading;
  if (form === 'strand' && isKnownSeries(work)) return [];
  if (!episode && reading.dates?.length && contents.episodes.some(({ date }) => date)) {
    const aired = episodeAnswers(work, { ...reading, episode: { dates: reading.dates } }, catalogue, numbering);
    // A series has an air date too: that of its first episode.
    const isOwnDate = !season && reading.dates.includes(work.record?.airDate ?? '');
    return isOwnDate ? [...aired, ...bareAnswers(work, reading, catalogue)] : aired;
  }
  if (!episode && !season) return bareAnswers(work, reading, catalogue);
  if (episode && contents.episodes.length > 0) return episodeAnswers(work, reading, catalogue, numbering);
  if (season?.dates && contents.episodes.length > 0 && contents.seasons.length === 0) {
    return episodeAnswers(
      work,
      { ...reading, season: undefined, episode: { dates: season.dates } },
      catalogue,
      numbering,
    );
  }

  // A guess at where the title ends needs a listed part to bear it out.
  const isGuess = form === 'split' || form === 'reversed' || form === 'trailingNumber';
  if (isGuess && (episode ? !season : contents.seasons.length === 0)) return [];
  const finer: Clue[] = episode ? [['whole.finest', 1]] : [];
  const seasons = season ? seasonAnswers(contents, reading, catalogue, finer) : [];
  const isListed = seasons.some(({ clues }) =>
    clues.some(([sign]) => sign === 'season.same' || sign === 'season.named'),
  );

  const sign = wholeSign(work, reading, catalogue, isListed);
  const year = yearClues(reading.year, startOf(work), catalogue, isKnownSeries(work));
  const answers: Answer[] = [...seasons, { masterId: work.id, record: work.record, clues: [[sign, 1], ...year] }];
  const mayLackPart =
    isKnownSeries(work) &&
    !isListed &&
    (episode ? catalogue.census.listsEpisodes : catalogue.census.listsSeasons && sign !== 'whole.firstSeason');
  return mayLackPart ? [...answers, { clues: [['part.absent', 1], ...year] }] : answers;
}

/** Why a work as a whole might be meant by a row that names a part. */
function wholeSign(work: Work, { season, episode }: Reading, catalogue: Catalogue, isSeasonListed: boolean): Sign {
  const kind = work.parts ? undefined : kindOf(work.record!);
  if (kind === 'movie' || kind === 'ad') {
    const isFiller = (season?.number ?? 0) <= 1 || isYear(season!.number!);
    return isFiller && (episode?.number ?? 0) <= 1 && (episode || season?.number !== 1)
      ? 'single.numberedFirst'
      : 'single.numbered';
  }
  if (isSeasonListed) return 'whole.laterSeason';
  if (episode && catalogue.census.listsEpisodes) return 'whole.coarse';
  if (!season || !catalogue.census.listsSeasons) return kind === 'series' ? 'whole.series' : 'whole.finest';
  if (contentsOf(work).episodes.length > 0) return 'whole.coarse';
  return season.number === 1 && work.record ? 'whole.firstSeason' : 'whole.laterSeason';
}

function bareAnswers(work: Work, { year, title, dates = [] }: Reading, catalogue: Catalogue): Answer[] {
  const isSeries = isKnownSeries(work);
  const dated = yearClues(year, startOf(work), catalogue, isSeries && qualifierYearOf(title) === undefined);
  const whole: Answer = {
    masterId: work.id,
    record: work.record,
    clues: [[isSeries ? 'bare.series' : 'bare.single', 1], ...dated],
  };
  const aired = work.record?.airDate?.slice(0, 10);
  if (aired !== undefined && dates.includes(aired)) whole.clues.push(['date.same', 1]);
  // Films and series are shown again, so only an event has one date.
  else if (aired !== undefined && dates.length > 0 && kindOf(work.record!) === 'event')
    whole.clues.push(['date.differs', 1]);
  if (!work.parts) return [whole];

  const { seasons, episodes } = contentsOf(work);
  const isOnlySeason = !work.record && work.parts.size === 1 && seasons.length === 1 && (seasons[0]!.number ?? 1) === 1;
  if (isOnlySeason) whole.clues.push(['bare.madeUpSeries', 1]);
  const parts = (seasons.length > 0 ? seasons : episodes).slice(0, 3).map(({ record }): Answer => ({
    masterId: record.id,
    record,
    clues: [
      ['bare.series', 1],
      [isOnlySeason ? 'bare.onlyPart' : 'bare.somePart', 1],
      ['part.choices', Math.log(work.parts!.size) + (isOnlySeason ? 0 : 1.5)],
      ...(yearOf(record) === undefined ? dated : yearClues(year, yearOf(record), catalogue, true)),
    ],
  }));
  return [whole, ...parts];
}

function seasonAnswers(
  { seasons }: Contents,
  { season, year }: Reading,
  catalogue: Catalogue,
  finer: Clue[],
): Answer[] {
  // A season of exactly this name rules out the others, however alike their names are.
  const exact =
    season!.number === undefined ? seasons.filter(({ name }) => name && name.key === season!.name?.key) : [];
  const cluesOf = (listed: ListedSeason): Clue[] =>
    exact.length > 0 && !exact.includes(listed) ? [['season.other', 1]] : seasonClues(season!, listed, catalogue);
  return seasons.map((listed) => ({
    masterId: listed.record.id,
    record: listed.record,
    clues: [
      ['part.listed', 1],
      ...cluesOf(listed),
      ...finer,
      ...yearClues(year, yearOf(listed.record), catalogue, true),
    ],
  }));
}

function seasonClues(given: Season, listed: ListedSeason, catalogue: Catalogue): Clue[] {
  if (given.dates && listed.dates) {
    return [[given.dates.some((date) => listed.dates!.includes(date)) ? 'season.named' : 'season.other', 1]];
  }
  const names = given.name && listed.name && compareNames(given.name, listed.name, catalogue.titles.words);
  if (given.number === undefined && names?.numerals === 'conflict') return [['season.other', 1]];
  const isNamed = names && names.letters > 0.8;
  if (given.number === undefined || listed.number === undefined)
    return [[isNamed ? 'season.named' : 'season.unknown', 1]];
  if (given.number !== listed.number)
    return [[given.number === yearOf(listed.record) ? 'season.byYear' : 'season.other', 1]];
  const clues: Clue[] = [['season.same', 1]];
  if (isNamed) clues.push(['season.named', 1]);
  if (Boolean(given.isPart) !== Boolean(listed.isPart)) clues.push(['season.otherUnit', 1]);
  return clues;
}

function episodeAnswers(work: Work, reading: Reading, catalogue: Catalogue, numbering: Numbering): Answer[] {
  const contents = contentsOf(work);
  const ofSeries = seriesYearClues(work, reading, catalogue);
  const episode = likeliestEpisode(reading, contents);
  const search = new EpisodeSearch(
    { episode, season: reading.season, year: reading.year, ...numbering },
    contents,
    catalogue.episodeNames.words,
  );
  return [
    ...search.answers().map(({ listed, clues }) => ({
      masterId: listed.record.id,
      record: listed.record,
      clues: [...clues, ...ofSeries],
    })),
    { clues: [...search.otherwise(), ...ofSeries] },
  ];
}

/** A year in the title is the series' own. Any other may be the episode's, but cannot be before the series began. */
function seriesYearClues(work: Work, { title, year }: Reading, catalogue: Catalogue): Clue[] {
  const start = year === undefined ? undefined : startOf(work);
  if (year === undefined || start === undefined) return [];
  const isStartKnown = contentsOf(work).firstYear !== start || contentsOf(work).inSeason(1).length > 0;
  if (!isStartKnown) return [];
  return qualifierYearOf(title) !== undefined || year < start - 1 ? yearClues(year, start, catalogue) : [];
}
