import type { Contents } from '../catalogue/contents.ts';
import { daysOf } from '../reference/dates.ts';
import { type Episode, looseNumberOf, NUMBERING_IN_TITLE, readEpisode } from '../reference/numbering.ts';
import { type Reading, withoutTags } from '../reference/readings.ts';
import { type Name, nameOf } from '../text/name.ts';
import { isYear } from '../text/words.ts';

const DATE_LABEL = /^(?:episode dated|(?:episode|show|aired|sendung|[eé]mission)(?: of| on| from| vom| du)?):? /i;
const AFTER_DATE = /(?::|\s+[-–—|])\s+/;

/** What a row's episode most likely means, now that it is known what the series has. */
export function likeliestEpisode(reading: Reading, contents: Contents): Episode {
  const episode = reading.episode!;
  const { whole, number, name } = episode;
  const isListed = (each: Name) => contents.named(each).length > 0;

  // What looks like a number or a date is a name if the series has an episode of that name.
  if (whole && isListed(whole)) {
    const isPlainNumber = number !== undefined && !name && contents.episodes.some((each) => each.number === number);
    return isPlainNumber ? episode : { name: whole };
  }
  if (name && isListed(name)) return episode;
  const other = name && otherNamesIn(name).find(isListed);
  if (other) return { ...episode, name: other };
  const [, figure, rest] = (number === undefined && name && /^(\d{1,4}) (.+)/.exec(name.text)) || [];
  if (rest !== undefined && isListed(nameOf(rest))) return { ...episode, number: Number(figure), name: nameOf(rest) };
  return asDate(reading, contents) ?? asNumber(episode, contents) ?? episode;
}

/** `Name // Translation`, `Translation (Name)`, `Name - S02E05` and `NEW: Name - HD`. */
function otherNamesIn(name: Name): Name[] {
  const translations = name.text.includes('//') ? name.text.split('//') : [];
  const numbering = NUMBERING_IN_TITLE.exec(name.text);
  const unnumbered =
    numbering && readEpisode(name.text.slice(numbering.index + numbering[0].length)).season
      ? [name.text.slice(0, numbering.index)]
      : [];
  return [withoutTags(name), ...[...translations, ...unnumbered, ...name.qualifiers].map((text) => nameOf(text))];
}

/** `March 17`, `Episode dated 17 March 2025` and `2025-03-17 - Name`, in a series that has air dates. */
function asDate({ episode, season, year }: Reading, { episodes }: Contents): Episode | undefined {
  const { whole, name, dates, season: ownSeason } = episode!;
  const written = (whole ?? name)?.text;
  if (written === undefined || dates?.length || !episodes.some(({ date }) => date)) return undefined;
  const [text, rest] = written.replace(DATE_LABEL, '').split(AFTER_DATE, 2);
  const days = daysOf(text!);
  const yearOfAiring = isYear(season?.number ?? 0) ? season!.number : year;
  // `4/5` and `5.02` are numbers wherever the row or the series is numbered by seasons.
  const mayBeNumbers = /^\d+\D\d+$/.test(text!) && (ownSeason ?? season?.number) !== undefined && !yearOfAiring;
  if (days.length === 0 || (mayBeNumbers && episodes.some(({ number }) => number !== undefined))) return undefined;
  return {
    dates: days.map((day) => (day.startsWith('-') ? `${yearOfAiring ?? ''}${day}` : day)),
    name: rest ? nameOf(rest) : undefined,
  };
}

/** `Two`, `IV` and `Chapter 2` are numbers, unless the series names its episodes in that way. */
function asNumber(episode: Episode, { episodes }: Contents): Episode | undefined {
  const name = episode.number === undefined ? episode.name : episode.whole;
  const number = episode.name && name?.text.endsWith(episode.name.text) ? looseNumberOf(name.text) : undefined;
  if (number === undefined) return undefined;
  const label = name!.key.replace(/\d.*/, '');
  const isNamedSo = ({ key }: Name) => (label === '' ? /^\d\d?$/.test(key) : key.startsWith(label));
  const namedSo = episodes.filter(({ names }) => names.some(isNamedSo)).length;
  return namedSo > (label === '' ? 1 : 0) ? undefined : { ...episode, name: undefined, number };
}
