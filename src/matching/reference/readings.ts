import { countryOf, literalOf, type Name, nameOf, qualifierCountryOf, qualifierYearOf } from '../text/name.ts';
import { isNumeral, isYear } from '../text/words.ts';
import { datesOf } from './dates.ts';
import type { Values } from './fields.ts';
import {
  type Episode,
  numberedEpisodeIn,
  NUMBERING_IN_TITLE,
  readEpisode,
  readEpisodeOf,
  readSeason,
  readSeasonOf,
  type Season,
  withoutTitle,
} from './numbering.ts';

/** How a reading was taken from the fields. */
export type Form =
  /** Each field is what it says. */
  | 'plain'
  /** A second title, from brackets or after `//`. */
  | 'otherTitle'
  /** The country in brackets is part of the title. */
  | 'withCountry'
  /** The title goes on to number its season or episode. */
  | 'numbered'
  /** The title goes on to name its season or episode. */
  | 'split'
  /** The title names the episode, and then its series. */
  | 'reversed'
  /** The title ends in a bare number, which is its year or its season. */
  | 'trailingNumber'
  /** The title and the episode are one title. */
  | 'joined'
  /** The title runs on into its season or episode, with no separator. */
  | 'runOn'
  /** The title and the episode have changed places. */
  | 'swapped'
  /** The title is a slot in the schedule, and the episode is the work shown in it. */
  | 'strand';

/** One way to understand a reference. */
export interface Reading {
  form: Form;
  title: Name;
  year?: number;
  season?: Season;
  episode?: Episode;
  /** What the row's air date may mean. */
  dates?: string[];
}

export interface Readings {
  all: Reading[];
  /** The titles that the reference gives for one product. */
  titles: Name[];
  /** Ways to read a lone title as an episode of a series that is not named. */
  asEpisode: { episode: Episode; season?: Season; year?: number }[];
  /** The series' title as the source writes it, normalised. */
  sourceTitle: string;
}

const VERSION =
  "(?:(?:the )?(?:extended|unrated|uncut|uncensored|theatrical|director'?’?s|special|collector'?’?s|(?:\\d+th )?anniversary|ultimate|deluxe|definitive|widescreen|final|imax|sing-?along|" +
  'english|spanish|french|german|hindi|tamil|telugu|japanese|original|tv) (?:version|edition|cut|dub|audio)|' +
  'extended|unrated|uncut|remastered|restored|dubbed|subbed|subtitled|u?hd|sd|hdr|4k(?: u?hd)?|3d|imax|(?:480|720|1080|2160)[pi](?:[. ].*)?|blu-?ray|omu|vostfr)';
const VERSION_AT_END = new RegExp(`(?<=\\S)[\\s.:,–-]+${VERSION}$`, 'i');
/** Tried as a second reading only, so that a row's source title keeps them. */
const ACCESS_AT_END =
  /(?<=\S)[\s:,–-]+(?:audio[- ]descri(?:bed|ption)|signed|with sign language|open captions|colou?ri[sz]ed|(?:remastered|restored) (?:edition|version))$/i;
const VERSION_IN_BRACKETS = new RegExp(
  `^(?:${VERSION}|new|live|repeat|rerun|premiere|encore|dub|sub|cc|r|tv|film|movie)$`,
  'i',
);
const LISTING_PREFIX = /^(?:(?:new|live|premiere|repeat|encore|movie|film)(?::| -)|\[[^\]]{1,12}\])\s+(?=\S)/i;
const SEPARATOR = /:(?:\s+|(?=\p{L}))|\s+[-–—|/]\s+|(?<=\p{L})[–—](?=\p{L})/gu;
const QUOTED_NAME = /^(.+?)[\s:,–-]+["“„«]([^"“”«»]+)["”“»]$/;
const TRAILING_NUMBER = /^(.*[^\s.,:–-])[\s.,:–-]+(\d{1,4})$/;
const MAX_SPLITS = 3;

export function readingsOf(values: Values): Readings {
  const whole = values.get('title') ?? '';
  const [written = '', ...translations] = whole.includes('//') ? whole.split(/\s+\/\/\s+/) : [whole];
  const title = nameOf(written);
  const given = givenBy(values, title);
  const all: Reading[] = [];

  const cleaned = written.replace(LISTING_PREFIX, '');
  const bare = withoutVersion(cleaned === written ? title : nameOf(cleaned));
  const others = [...translations, values.get('originaltitle') ?? '', ...bare.qualifiers.filter(isOtherTitle)]
    .filter(Boolean)
    .map((text) => nameOf(text.replace(/^a\.?k\.?a\.?\s+/i, '')));

  const parted = partedReadings(bare, given);
  // In "Show (Season 2)" the title alone is no reading of its own.
  const isNumberedApart = parted.some(({ form, title }) => form === 'numbered' && title.key === bare.key);
  all.push(...(isNumberedApart ? [] : [{ ...given, form: 'plain', title: bare } as const]), ...parted);
  const seriesTitle = all.find((reading) => reading.form === 'numbered' || repeatsEpisode(reading, given)) ?? all[0]!;
  if (bare !== title) all.push({ ...given, form: 'plain', title });
  const access = ACCESS_AT_END.exec(bare.text);
  if (access) all.push({ ...given, form: 'plain', title: nameOf(bare.text.slice(0, access.index)) });
  const country = bare.qualifiers.find(countryOf);
  if (country) all.push({ ...given, form: 'withCountry', title: nameOf(`${bare.text} ${country}`) });
  for (const other of others) {
    const numbered = numberedReading(other, given);
    all.push({ ...given, form: 'otherTitle', title: other }, ...(numbered ? [numbered] : []));
  }

  const { episode, year } = given;
  if (episode?.name) {
    all.push({ year, form: 'strand', title: episode.name });
    all.push({ year, form: 'joined', title: nameOf(`${bare.text}: ${episode.name.text}`) });
    if (!given.season) all.push({ year, form: 'swapped', title: episode.name, episode: { name: bare } });
    all.push(...continuedReadings(bare, episode.name, given), ...recutReadings(bare, episode.name, given));
  }

  const asEpisode = [];
  if (!episode?.name) {
    const inTitle = numberedEpisodeIn(bare.text);
    asEpisode.push({ ...given, episode: { ...episode, name: bare } });
    if (inTitle?.number !== undefined && inTitle.name && datesOf(bare.text).length === 0)
      asEpisode.push({ ...given, episode: inTitle });
  }
  if (!written && episode) asEpisode.push({ ...given, episode });

  return {
    all: all.filter((reading) => reading.title.key !== ''),
    titles: [bare, ...others],
    asEpisode: asEpisode.filter((reading) => reading.episode.name?.key),
    sourceTitle: handleOf(seriesTitle.title),
  };
}

type Given = Pick<Reading, 'year' | 'season' | 'episode' | 'dates'>;

/** What the fields other than the title say. */
function givenBy(values: Values, title: Name): Given {
  const written = values.get('title') ?? '';
  const seasonText = values.get('season');
  const episodeText = values.get('episode') ?? values.get('episodenumber');
  const [name, airDate] = [values.get('episodetitle'), values.get('airdate')];

  let episode = episodeText === undefined ? undefined : readEpisodeOf(written, episodeText);
  let season = seasonText === undefined ? undefined : readSeasonOf(written, seasonText);
  if (seasonText !== undefined && season?.number === undefined) {
    const inSeason = readEpisode(withoutTitle(seasonText, written));
    if (inSeason.season !== undefined) episode = { ...episode, ...inSeason, name: episode?.name ?? inSeason.name };
  }
  // With no season beside it, `3.21` or `3-21` gives both.
  const both = season || episode?.secondNumber ? null : /^(\d\d?)[./-](\d\d)$/.exec(episodeText ?? '');
  if (both) episode = { season: Number(both[1]), number: Number(both[2]), whole: nameOf(both[0]) };
  if (name) episode = { ...readEpisode(name), ...episode, name: readEpisode(name).name ?? episode?.name };
  const dates = airDate === undefined ? undefined : datesOf(airDate);
  if (dates && episode) episode = { ...episode, dates };
  if (episode?.season !== undefined) season = { number: episode.season };

  const year = Number(/(?<!\d)\d{4}(?!\d)/.exec(values.get('year') ?? '')?.[0]);
  return { year: isYear(year) ? year : qualifierYearOf(title), season, episode, dates };
}

/** A name without what a listing says about its airing: `NEW: Name - HD`. */
export const withoutTags = ({ text }: Name): Name => withoutVersion(nameOf(text.replace(LISTING_PREFIX, '')));

function withoutVersion(title: Name): Name {
  const version = VERSION_AT_END.exec(title.text);
  if (!version) return title;
  const rest = withoutVersion(nameOf(title.text.slice(0, version.index)));
  return { ...rest, qualifiers: [...rest.qualifiers, ...title.qualifiers] };
}

const isOtherTitle = (qualifier: string) =>
  !/^\d{4}\b/.test(qualifier) &&
  !VERSION_IN_BRACKETS.test(qualifier) &&
  !countryOf(qualifier) &&
  !NUMBERING_IN_TITLE.test(qualifier);

/** Readings in which only the start of the title is the title. */
function partedReadings(title: Name, given: Given): Reading[] {
  const readings: Reading[] = [];
  const numbered = numberedReading(title, given);
  if (numbered) readings.push(numbered, ...datedReadings(numbered));

  for (const { 0: separator, index } of separatorsIn(title)) {
    if (numbered && index >= numbered.title.text.length && numbered.season?.number !== undefined) break;
    const tail = readEpisode(title.text.slice(index + separator.length));
    const name = given.episode?.name;
    if (name && name.key !== (tail.name ?? tail.whole)?.key && name.key !== tail.whole?.key) continue;
    const head = nameOf(title.text.slice(0, index));
    const year = given.year ?? qualifierYearOf(head);
    const episode = { ...tail, ...given.episode, name: name ?? tail.name };
    readings.push({ ...given, form: 'split', title: head, year, episode });
    if (given.season || given.episode) continue;
    if (tail.dates) readings.push({ form: 'split', title: head, year, season: { dates: tail.dates } });
    if (tail.name) {
      readings.push({ form: 'split', title: head, year, season: { name: tail.name } });
      readings.push({ form: 'reversed', title: tail.name, year, episode: { name: head } });
    }
  }
  if (!given.episode?.name) readings.push(...enclosedNameReadings(title, given));

  const [, before, digits] = TRAILING_NUMBER.exec(title.text) ?? [];
  if (before !== undefined && !numbered) {
    const number = Number(digits);
    const reading = { ...given, form: 'trailingNumber', title: nameOf(before) } as const;
    if (isYear(number)) readings.push({ ...reading, year: given.year ?? number });
    else if (!given.season && number < 100) readings.push({ ...reading, season: { number } });
    if (!given.episode && !isYear(number)) readings.push({ ...reading, episode: { number } });
  }
  return readings;
}

/** Reads the year in `Show 2019 S01E02` as that of `Show (2019)`. */
function datedReadings(numbered: Reading): Reading[] {
  const [, before, digits] = TRAILING_NUMBER.exec(numbered.title.text) ?? [];
  const year = Number(digits);
  return isYear(year) ? [{ ...numbered, form: 'trailingNumber', title: nameOf(`${before} (${year})`), year }] : [];
}

/** The episode may repeat the title, or start with the rest of it: `Show` and `Extra: Name` for the series `Show Extra`. */
function recutReadings(title: Name, name: Name, given: Given): Reading[] {
  const [separator] = separatorsIn(name);
  if (!separator) return [];
  const head = name.text.slice(0, separator.index);
  const named = (text: string) => ({ ...given, episode: { ...given.episode, name: nameOf(text) } });
  const tail = named(name.text.slice(separator.index + separator[0].length));
  if (nameOf(head).key === title.key) return [{ ...tail, form: 'plain', title }];
  const longer = { form: 'joined', title: nameOf(`${title.text} ${head}`) } as const;
  return [
    { ...tail, ...longer },
    { ...named(`${title.text} ${name.text}`), ...longer },
  ];
}

/** The episode may be the end of a name that starts in the title: `Show: Name` and `Part 2`. */
function continuedReadings(title: Name, end: Name, given: Given): Reading[] {
  if (!/^part\d+$/.test(end.key)) return [];
  return [...separatorsIn(title)].map(({ 0: separator, index }) => ({
    ...given,
    form: 'numbered',
    title: nameOf(title.text.slice(0, index)),
    episode: { name: nameOf(`${title.text.slice(index + separator.length)}: ${end.text}`) },
  }));
}

/** Reads `Show "Name"` and `Show (Name)`. */
function enclosedNameReadings(title: Name, given: Given): Reading[] {
  const [, head, quoted] = QUOTED_NAME.exec(title.text) ?? [];
  const name = quoted ?? title.qualifiers.find(isOtherTitle);
  if (name === undefined) return [];
  const episode = { ...given.episode, name: nameOf(name) };
  return [{ ...given, form: 'split', title: head === undefined ? title : nameOf(head), episode }];
}

/** Reads `S02E05 - Show`. */
function numberedFirstReading(text: string, given: Given): Reading | undefined {
  const { season, name, ...episode } = readEpisode(text);
  if (season === undefined || !name) return undefined;
  return {
    ...given,
    form: 'numbered',
    title: name,
    season: { number: season },
    episode: { ...episode, ...given.episode },
  };
}

/** Reads `Show: Season 2: Name`, `Show.s01e02` and `Show (Season 2)`. */
function numberedReading(name: Name, given: Given): Reading | undefined {
  let { text } = name;
  for (const qualifier of name.qualifiers)
    if (!isNumeral(qualifier) && NUMBERING_IN_TITLE.test(qualifier)) text += `: ${qualifier}`;
  const found = NUMBERING_IN_TITLE.exec(text);
  if (!found) return undefined;
  if (found.index === 0) return numberedFirstReading(text, given);
  const head = text.slice(0, found.index);
  const title = nameOf(/\([^)]*$/.test(head) ? `${head})` : head);
  const rest = text.slice(found.index + found[0].length).replace(/^([^([]*)[)\]]/, '$1');
  const reading: Reading = { ...given, form: 'numbered', title, year: given.year ?? qualifierYearOf(title) };

  let episode: Episode | undefined = readEpisode(rest);
  if (episode.season !== undefined) reading.season = { number: episode.season };
  else if (episode.number === undefined && !episode.dates) {
    reading.season = readSeason(rest);
    episode =
      reading.season?.number !== undefined && reading.season.name ? readEpisode(reading.season.name.text) : undefined;
  }
  if (episode) reading.episode = { ...episode, ...given.episode, name: given.episode?.name ?? episode.name };
  return reading;
}

const separatorsIn = ({ text, cuts }: Name) => (cuts.length === 0 ? [] : text.matchAll(SEPARATOR).take(MAX_SPLITS));

const repeatsEpisode = ({ form }: Reading, { episode }: Given) => form === 'split' && episode?.name !== undefined;

/** Keeps the year and the country, which tell namesakes apart. */
export function handleOf(title: Name): string {
  const literal = literalOf(title).words;
  const words = literal.length > 0 ? literal : [title.text];
  const [country, year] = [qualifierCountryOf(title), qualifierYearOf(title)];
  return words.join(' ') + (country ? ` (${country})` : '') + (year ? ` (${year})` : '');
}
