import { codeAt } from './code-at.ts';
import { compact, fold } from './fold.ts';
import { respelt } from './respell.ts';
import {
  ARTICLES,
  FOREIGN_WORDS,
  isNumeral,
  MINOR_WORDS,
  ONE_LETTER_NUMERALS,
  PART_WORDS,
  STANDARD_FORMS,
  startsWithDigit,
  TENS_WORDS,
} from './words.ts';

/** A title or an episode's name, taken apart for comparing. */
export interface Name {
  /** As written, without its qualifiers. */
  text: string;
  /** In standard form, without a leading article or `and`. */
  words: string[];
  /** The words joined: equal for two ways of writing one name. */
  key: string;
  /** Where a subtitle starts, as positions in `words`. */
  cuts: readonly number[];
  article: boolean;
  /** Whether `words` may differ from those of `literalOf` it. */
  isRespelt: boolean;
  /** What followed in brackets, as written: a year, a country, a version or another title. */
  qualifiers: readonly string[];
}

const NONE: readonly never[] = [];
const QUALIFIER = /(?:\(((?:[^()]|\([^()]*\))+)\)|\[([^[\]]+)\])$/;
const PART_IN_BRACKETS = /^(?:(?:part|pt|teil|parte|vol|volume)\b.*|\d{1,2}(?:\s*(?:\/|of)\s*\d+)?|[ivx]+)$/i;
/** These name another product than the title alone does. */
const COMPANION = /^(?:(?:official )?(?:trailer|teaser)|promo|featurette|behind the scenes|(?:the )?making of)$/i;
const EXCERPT = '(?:clip|excerpt|recap|preview|sneak peek|highlights|deleted scenes|bloopers|outtakes)';
const IS_EXCERPT = new RegExp(`^${EXCERPT}$`, 'i');
const COMPANION_IN_NAME = new RegExp(
  `(?:[:([]| [-–]) ?(?:${COMPANION.source.slice(1, -1)}|${EXCERPT})[)\\]]?$|^(?:the )?making of `,
  'i',
);
const TRAILING_ARTICLE = /^([^:]+), (the|an?|les?|la|l'|el|los|las|il|der|die|das|de|het|den|una?|une|o|os)(?=$|:| -)/i;
const SILENT = /['`]|&amp;|(?<=[a-z])\?(?=[a-z])|(?<=(?:\(|part )\d+) ?(?:\/|of) ?\d+/g;
const MAY_BE_SILENT = /['`&?\d]/;
const SPACED_SEPARATORS = '-|~/';
const SEPARATORS = `:;([${SPACED_SEPARATORS}`;
/** No real name is longer, and comparing takes time that grows with the square of the length. */
export const MAX_NAME_LENGTH = 300;

const endsInBracket = (text: string) => {
  const last = text === '' ? '' : text[text.length - 1];
  return last === ')' || last === ']';
};

export function nameOf(written: string): Name {
  let text = (written.length > MAX_NAME_LENGTH ? written.slice(0, MAX_NAME_LENGTH) : written).trim();
  let qualifiers: readonly string[] = NONE;
  while (endsInBracket(text)) {
    const found = QUALIFIER.exec(text);
    const qualifier = (found?.[1] ?? found?.[2])?.trim();
    if (!found || found.index === 0 || !qualifier || PART_IN_BRACKETS.test(qualifier) || COMPANION.test(qualifier))
      break;
    qualifiers = [qualifier, ...qualifiers];
    text = text.slice(0, found.index).trimEnd();
  }
  if (text.includes(', ')) text = text.replace(TRAILING_ARTICLE, '$2 $1').replace(/^l' /i, "L'");

  const standard = respelt(text);
  return nameFrom(text, standard ?? fold(text), qualifiers, standard !== undefined);
}

/** A name without respelling. Aliases and terms are stored by its words, so they must never change. */
export const literalOf = (name: Name): Name =>
  name.isRespelt ? nameFrom(name.text, fold(name.text), NONE, false) : name;

/** Whether the name is that of a trailer or the like, which is another product than the one it is about. */
export const isCompanion = ({ text, words, cuts, qualifiers }: Name): boolean =>
  ((cuts.length > 0 || words[0] === 'making') && COMPANION_IN_NAME.test(text)) ||
  qualifiers.some((qualifier) => IS_EXCERPT.test(qualifier));

/** Whether the name has letters or small words that English lacks. */
export const hasForeignMarks = ({ text, words }: Name): boolean =>
  /[^\0-\x7f\P{L}]|[¿¡]/u.test(text) || words.some((word) => FOREIGN_WORDS.has(word));

function nameFrom(text: string, folded: string, qualifiers: readonly string[], isRespelt: boolean): Name {
  const tokens = tokensOf(folded);
  const article = tokens.length > 1 && ARTICLES.has(tokens[0]!) && !(tokens[0] === 'a' && isLetter(tokens[1]));
  const words: string[] = [];
  let cuts: readonly number[] = NONE;
  for (let i = article ? 1 : 0; i < tokens.length; i++) {
    const token = tokens[i]!;
    if (!isSeparator(token)) {
      if (words.length > 0 && cuts.at(-1) !== words.length && startsPhrase(tokens, i, folded))
        cuts = [...cuts, words.length];
      if (token !== 'and') addWord(words, tokens, i);
    } else if (words.length > 0 && i + 1 < tokens.length && cuts.at(-1) !== words.length) {
      cuts = [...cuts, words.length];
    }
  }
  return { text, words, key: joined(words) || text, cuts, article, isRespelt, qualifiers };
}

/** `join` takes long to get started, and most names are a word or two. */
const joined = (words: readonly string[]) => (words.length > 2 ? words.join('') : (words[0] ?? '') + (words[1] ?? ''));

const isWordCode = (code: number) => (code >= 97 && code <= 122) || (code >= 48 && code <= 57) || code > 127;

/** Words, separators, and the plus that ends a name. Apostrophes, lost accents and the `of 2` in `1 of 2` are dropped. */
function tokensOf(folded: string): string[] {
  const text = MAY_BE_SILENT.test(folded) ? folded.replace(SILENT, '') : folded;
  const tokens: string[] = [];
  let start = 0;
  for (let i = 0, { length } = text; i <= length; i++) {
    const code = i < length ? codeAt(text, i) : 32;
    if (isWordCode(code)) continue;
    if (i > start) tokens.push(text.slice(start, i));
    start = i + 1;
    if (code === 32) continue;
    const mark = text[i]!;
    const isSpaced = i > 0 && text[i - 1] === ' ';
    const counts =
      mark === '+' ? !isSpaced : SPACED_SEPARATORS.includes(mark) ? isSpaced && text[i + 1] === ' ' : isSeparator(mark);
    if (counts) tokens.push(mark);
  }
  return tokens;
}

const isSeparator = (token: string) => token.length === 1 && SEPARATORS.includes(token);

const NAMED_OWNER = /^[a-z]+ [a-z]{3,}'s /;

/**
 * These come and go as subtitles do: `With Ann Other`, `The Movie`, `Ann Other Presents`, `Ann Other's` and the
 * end of `Title, a Ghost Story`.
 */
function startsPhrase(tokens: readonly string[], i: number, folded: string): boolean {
  const [previous, token] = [tokens[i - 1]!, tokens[i]!];
  if (token === 'with') return i + 2 < tokens.length && !MINOR_WORDS.has(tokens[i + 1]!);
  if (previous === 'presents' || (token === '3d' && i + 1 === tokens.length)) return true;
  if (
    i === 2 &&
    i + 1 < tokens.length &&
    previous.endsWith('s') &&
    NAMED_OWNER.test(folded) &&
    !MINOR_WORDS.has(tokens[0]!)
  )
    return true;
  if (token.length > 3 || !ARTICLES.has(token)) return false;
  if (i + 2 < tokens.length && folded.includes(`${previous}, ${token} `)) return true;
  if (token !== 'the') return false;
  if (i + 2 === tokens.length && /^(?:movie|film|series|musical|documentary)$/.test(tokens[i + 1]!)) return true;
  return (
    i > 1 && previous.endsWith('s') && /(?:[a-z]{3}'s|s') the /.test(folded) && !folded.includes(`${previous} the`)
  );
}

const isLetter = (token?: string) => token?.length === 1 && token >= 'a' && token <= 'z';

function addWord(words: string[], tokens: string[], i: number): void {
  const token = tokens[i]!;
  const previous = i > 0 ? tokens[i - 1]! : '';
  if (isLetter(token) && isLetter(previous) && words.length > 0 && !isNumeral(words.at(-1)!)) {
    words[words.length - 1] += token;
    return;
  }
  const mayBeNumeral =
    token.length === 1 && i > 0 && (i + 1 === tokens.length || isSeparator(tokens[i + 1]!) || PART_WORDS.has(previous));
  const word = (mayBeNumeral ? ONE_LETTER_NUMERALS.get(token) : undefined) ?? STANDARD_FORMS.get(token) ?? token;
  if (!isNumeral(word)) words.push(word);
  else if (TENS_WORDS.has(previous) && word.length === 1) words.push(String(Number(words.pop()) + Number(word)));
  else {
    if (PART_WORDS.has(previous) && words.length > 1) words.pop();
    words.push(word.replace(/^0+(?=\d)/, ''));
  }
}

/** The keys of what stands before each subtitle. */
export const headsOf = ({ words, cuts }: Name): string[] => cuts.map((cut) => words.slice(0, cut).join(''));

/** The keys of each subtitle, through to the end. */
export const tailsOf = ({ words, cuts }: Name): string[] =>
  cuts.map((cut) => words.slice(ARTICLES.has(words[cut] ?? '') ? cut + 1 : cut).join('')).filter(Boolean);

export function initialsOf(words: readonly string[]): string {
  let initials = '';
  for (let i = 0; i < words.length; i++) initials += String.fromCharCode(codeAt(words[i]!, 0));
  return initials;
}

/** The initials of a subtitle that is long enough to go by them alone. */
export function tailInitialsOf({ words, cuts }: Name): string | undefined {
  if (cuts.length !== 1 || words.length < cuts[0]! + 3) return undefined;
  const major = words.slice(cuts[0]).filter((word) => !MINOR_WORDS.has(word));
  return major.length > 2 ? initialsOf(major) : undefined;
}

/** The year among a name's qualifiers, as in `(2018)` or `(2018 TV series)`. */
export function qualifierYearOf({ qualifiers }: Name): number | undefined {
  for (const qualifier of qualifiers) {
    const year = /^(?:\w{2,3},? )?((?:18|19|20)\d\d)(?:\s*[-–]\s*\d*| (?:tv )?(?:series|film|movie))?$/i.exec(
      qualifier,
    );
    if (year) return Number(year[1]);
  }
  return undefined;
}

const COUNTRIES = new Map(
  Object.entries({
    us: 'usa unitedstates america',
    uk: 'gb unitedkingdom britain',
    au: 'aus australia',
    ca: 'canada',
    nz: 'newzealand',
  }).flatMap(([code, names]) => names.split(' ').map((name) => [name, code] as const)),
);
const NOT_COUNTRIES = new Set(['HD', 'SD', 'TV', 'CC', 'AD', 'VO', 'OV', 'VF', 'SL']);

/** The country that a qualifier such as `US` or `U.K.` names. */
export function countryOf(qualifier: string): string | undefined {
  if (startsWithDigit(qualifier)) return undefined;
  const key = compact(qualifier);
  const isCode = key.length === 2 && /^[a-z.]+$/i.test(qualifier) && !NOT_COUNTRIES.has(key.toUpperCase());
  return COUNTRIES.get(key) ?? (isCode ? key : undefined);
}

export const qualifierCountryOf = ({ qualifiers }: Name): string | undefined => qualifiers.map(countryOf).find(Boolean);
