import { isAscii } from '../text/fold.ts';
import { type Name, nameOf } from '../text/name.ts';
import { withPlainDigits } from '../text/respell.ts';
import { isNumeral, isYear } from '../text/words.ts';
import { datesOf } from './dates.ts';

export interface Season {
  number?: number;
  /** Numbered as a part, volume or the like, which may cut a series otherwise than its seasons do. */
  isPart?: boolean;
  /** The only season of a limited series. */
  isOnly?: boolean;
  name?: Name;
  /** The ISO dates that it may mean, where it is named after a day. */
  dates?: string[];
}

export interface Episode {
  season?: number;
  number?: number;
  /** The second episode of a row that names two. */
  secondNumber?: number;
  name?: Name;
  /** The whole text, where it was split but may be a name that starts with a number. */
  whole?: Name;
  /** ISO dates that the text may mean. */
  dates?: string[];
}

const SEASON_WORD =
  'seasons?|ssn|series|saison|staffel|temporada|stagione|seizoen|s[aäæ]song?|sesong|sezon|kausi|сезон|시즌|シーズン';
const PART_WORD = 'part|parte|partie|teil|volume|vol|book|chapter|collection|cycle|파트';
const ONLY_SEASON = '(?:an? |the )?(?:limited series|mini[- ]?s[eé]ries?)';
const EPISODE_WORD = 'episodes?|[eé]pisode|epis[oó]dio|eps?|folge|aflevering|afl|avsnitt|cap[ií]tulo|серия|no|e';
const NUMBER_WORD =
  '(?:twenty|thirty|forty|fifty)(?:[- ](?:one|two|three|four|five|six|seven|eight|nine))?|(?:thir|four|fif|six|seven|eigh|nine)teen|' +
  'one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[ivx]+';
const NUMBER = `(?:\\d+|(?<=\\s)(?:${NUMBER_WORD})\\b)`;
const ORDINAL = '\\d+(?:st|nd|rd|th)|first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth';
/** `2nd Season`, `2. Staffel`, `The Complete Second Season`. */
const ORDINAL_SEASON = `(?:the )?(?:complete )?(?<ordinal>${ORDINAL}|\\d\\d?(?=[.ªº]))[.ªº]? (?:${SEASON_WORD})`;
const GAP = '[\\s.,:;_|/–—-]';

const pattern = (source: string) => new RegExp(source, 'iu');

const SEASON = pattern(
  `^(?:(?:(?:${SEASON_WORD}|s[en]?|t|year(?= \\d))|(?<part>${PART_WORD}))[.\\s#]*(?<number>${NUMBER})|${ORDINAL_SEASON}|` +
    `第\\s*(?<eastern>\\d+)\\s*[季期]|(?<leading>\\d\\d?) (?:${SEASON_WORD})|(?<bare>${ORDINAL}|\\d+|${NUMBER_WORD})(?:\\.0+)?(?=$|\\s*[:–—/-]))(?:$|${GAP}+(?<rest>.*))`,
);
const IS_ONLY_SEASON = pattern(`^(?:${ONLY_SEASON})(?:$|${GAP}+(.+))`);
const SEASON_AND_EPISODE = pattern(
  `^(?:(?:${SEASON_WORD}|s[en]?|t)[.\\s]*(\\d{1,4})${GAP}*(?:${EPISODE_WORD})[.\\s#]*|(\\d{1,2})(?:[x×]| [x×] (?=\\d\\d$))|(?:(?:episode )?#|ep(?:isode|\\.)? ?)(\\d{1,2})\\.)(\\d{1,4})(.*)$`,
);
const LABELLED_NUMBER = pattern(
  `^(?:(?:${EPISODE_WORD})[.:\\s#]*|#\\s*|第\\s*)(${NUMBER})[話话集]?(?![\\p{L}\\d])(.*)$`,
);
const NUMBER_BEFORE_LABEL = pattern(
  `^(${ORDINAL}|\\d+)(?:\\.? (?:episode|folge|серия)|[화회話话集]| of \\d+)($|\\s*[–—:-].*)`,
);
const BARE_NUMBER = /^(\d+)(?:\.0+$)?($|\s*[–—:|)&+/-].*|\.\s.*)$/;
const SECOND_NUMBER = pattern(
  `^\\s*(?:(?:[-–&+/,]|and)\\s*(?:s\\d+\\s*)?(?:${EPISODE_WORD}|\\d+x)?|e)\\s*(\\d{1,4})(?=$|${GAP})`,
);
/** What follows the number in `Episode 3, Season 5` and `Ep 3 (S5)`. */
const SEASON_LAST = pattern(`^(?:${GAP}|\\()+(?:${SEASON_WORD}|s)[.\\s]*(${NUMBER})($|(?:${GAP}|\\)).*)`);
const LEADING_GAP = pattern(`^(?:${GAP}|\\))+`);

/** Where a title goes on to give its season or episode. */
export const NUMBERING_IN_TITLE = pattern(
  `(?:^|(?:${GAP}|[([])+)(?=(?:(?:${SEASON_WORD})[.\\s]*${NUMBER}|${ORDINAL_SEASON}|第\\d+[季期]|t\\d\\d?\\s*e\\d+|s\\d{1,4}(?:\\s*e\\d+)*|\\d{1,2}x\\d{2,3}|` +
    `(?:${ONLY_SEASON})|(?:episode|ep|folge)[.\\s#]*${NUMBER}|e\\d{2,4}|\\d{1,4}[-/.]\\d\\d?[-/.]\\d{2,4}$|#\\d+|(?:${PART_WORD})[.\\s]*${NUMBER})(?![\\p{L}\\d]))`,
);

/** Listings fill unknown seasons and episodes with long ids, or with nines. */
const isPlaceholder = (number: number) => number >= 9999;

const HAN_DIGITS = '一二三四五六七八九';
const hanDigitOf = (digit = '') => (digit === '' ? 0 : HAN_DIGITS.indexOf(digit) + 1);

/** Also turns `第二十三集` into `第23集`. */
const inFigures = (text: string) =>
  isAscii(text)
    ? text
    : withPlainDigits(text).replace(
        /(?<=第)(?=[一二三四五六七八九十])(?:([二三四五六七八九])?(十))?([一二三四五六七八九])?(?=[季期話话集])/g,
        (_, tens, ten, units) => String((ten ? 10 * (hanDigitOf(tens) || 1) : 0) + hanDigitOf(units)),
      );

const LOOSE_NUMBER = pattern(
  `^(?:(?:chapter|odcinek|jakso|afsnit|puntata|b[oö]l[uü]m|d[ií]l|r[eé]sz|выпуск|επεισόδιο|الحلقة|פרק)\\.? )?(\\d+|${NUMBER_WORD})(?:\\.? (?:b[oö]l[uü]m|r[eé]sz|d[ií]l|выпуск))?$`,
);

/** The number that a name may be: `Two`, `IV`, `Chapter 2`, or a label that few sources use. */
export function looseNumberOf(text: string): number | undefined {
  const figure = LOOSE_NUMBER.exec(withPlainDigits(text))?.[1];
  return (figure !== undefined && numberOf(figure)) || undefined;
}

function numberOf(text: string): number {
  return isNumeral(text) ? Number(text) : Number.parseInt(nameOf(`part ${text}`).words.at(-1)!);
}

/** Drops the series' title where a season or an episode repeats it, as in `Show: Season 2` or `Show S02E05`. */
export function withoutTitle(text: string, title: string): string {
  if (title === '' || text.slice(0, title.length).toLowerCase() !== title.toLowerCase()) return text;
  const rest = text.slice(title.length);
  const gap = /^(?::|\s+[-–—|])\s+(?=\S)/.exec(rest) ?? NUMBERING_IN_TITLE.exec(rest);
  return gap?.index === 0 && gap[0] !== '' ? rest.slice(gap[0].length) : text;
}

/** Reads `3`, `S03`, `Part II`, `Limited Series`, `S5: Lisbon`, a date or a season's own name. */
export function readSeason(written: string): Season | undefined {
  const text = inFigures(written);
  const dates = isNumeral(text) ? [] : datesOf(text);
  if (dates[0]) return { number: Number(dates[0].slice(0, 4)), dates };
  const only = IS_ONLY_SEASON.exec(text);
  if (only) return { number: 1, isOnly: true, name: only[1] ? nameOf(only[1]) : undefined };
  const found = SEASON.exec(text)?.groups;
  if (!found) return { name: nameOf(text) };
  const number = numberOf(found.number ?? found.ordinal ?? found.eastern ?? found.leading ?? found.bare!);
  if (Number.isNaN(number)) return { name: nameOf(text) };
  if (isPlaceholder(number)) return undefined;
  const name = found.rest && !isYear(number) ? nameOf(found.rest) : undefined;
  return { number, isPart: found.part !== undefined, name };
}

/** Like `readSeason`, for a field beside a title. A season that is named like a sequel, `Show 4`, is the fourth. */
export function readSeasonOf(title: string, text: string): Season | undefined {
  const season = readSeason(withoutTitle(text, title));
  if (!season?.name || season.number !== undefined) return season;
  const [{ key }, last] = [nameOf(title), season.name.words.at(-1)];
  if (season.name.key === key) return { ...season, number: 1 };
  return season.name.key === key + last && Number(last) < 100 ? { ...season, number: Number(last) } : season;
}

/** Reads `21 – Name`, `S02E05`, `2x05`, `Episode 3`, `E04-E05`, an air date or a name. */
export function readEpisode(written: string): Episode {
  const text = inFigures(written);
  const dates = datesOf(text);
  return dates.length > 0 ? { dates, whole: nameOf(text) } : (numberedEpisodeIn(text) ?? { name: nameOf(text) });
}

/** Like `readEpisode`, but only for a text that starts with a number. */
export function numberedEpisodeIn(written: string): Episode | undefined {
  const text = inFigures(written);
  const both = SEASON_AND_EPISODE.exec(text);
  if (both) return { ...numbered(Number(both[4]), both[5]!), season: Number(both[1] ?? both[2] ?? both[3]) };

  const [, digits, rest] = LABELLED_NUMBER.exec(text) ?? NUMBER_BEFORE_LABEL.exec(text) ?? BARE_NUMBER.exec(text) ?? [];
  const number = digits === undefined ? Number.NaN : numberOf(digits);
  if (Number.isNaN(number)) return undefined;
  const last = SEASON_LAST.exec(rest!);
  if (last) return { ...numbered(number, last[2]!), season: numberOf(last[1]!), whole: nameOf(text) };
  return { ...numbered(number, rest!), whole: nameOf(text) };
}

/** Like `readEpisode`, for a field beside a title. An episode's own name may begin with that of its series. */
export function readEpisodeOf(title: string, text: string): Episode {
  const episode = readEpisode(withoutTitle(text, title));
  return episode.number === undefined ? readEpisode(text) : episode;
}

function numbered(number: number, after: string): Episode {
  const second = SECOND_NUMBER.exec(after);
  const isDouble = second !== null && Number(second[1]) > number && Number(second[1]) <= number + 3;
  const rest = (isDouble ? after.slice(second[0].length) : after).replace(LEADING_GAP, '');
  // In "19 - Episode 19 - Name" the number is given twice.
  const repeated = LABELLED_NUMBER.exec(rest);
  const name = repeated ? repeated[2]!.replace(LEADING_GAP, '') : rest;
  return {
    number: isPlaceholder(number) ? undefined : number,
    secondNumber: isDouble ? Number(second[1]) : undefined,
    name: name ? nameOf(name) : undefined,
  };
}

const GENERIC_NAME =
  /^(?:pilot[oe]?|(?:series|season)?(?:premiere|finale?)|special|untitled|tb[ad]|reunion|(?:part|episode)\d+|\d{1,3})$/;

/** Whether many series have an episode of this name. */
export const isGeneric = (name: Name): boolean => GENERIC_NAME.test(name.key);
