import { codeAt } from './code-at.ts';

const list = (words: string) => words.split(' ');

/** A few words, to be looked up millions of times. Hashing is slow, so a sieve turns most other words away first. */
class WordTable<Value> {
  readonly #values: Map<string, Value>;
  readonly #sieve = new Uint8Array(8192);

  constructor(entries: Iterable<readonly [string, Value]>) {
    this.#values = new Map(entries);
    for (const word of this.#values.keys()) this.#sieve[meshOf(word, word.length)] = 1;
  }

  get(word: string): Value | undefined {
    return word !== '' && this.#sieve[meshOf(word, word.length)] === 1 ? this.#values.get(word) : undefined;
  }

  has(word: string): boolean {
    return this.get(word) !== undefined;
  }
}

const meshOf = (word: string, length: number) =>
  ((codeAt(word, 0) & 31) << 8) | ((codeAt(word, length - 1) & 31) << 3) | (length & 7);

const setOf = (words: string) => new WordTable(list(words).map((word) => [word, true]));

const CARDINALS = list(
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen',
);
const TENS = list('twenty thirty forty fifty sixty seventy eighty ninety');
const ORDINALS = list('first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth');
const ROMAN_UNITS = ['', ...list('i ii iii iv v vi vii viii ix')];
const ROMAN_NUMERALS = ['', 'x', 'xx', 'xxx'].flatMap((tens) => ROMAN_UNITS.map((units) => tens + units));

/** `I`, `V` and `X` are numerals only at the end of a phrase, so they are kept apart. */
export const ONE_LETTER_NUMERALS = new Map(Object.entries({ i: '1', v: '5', x: '10' }));

export const TENS_WORDS = setOf(TENS.join(' '));

/** The one way in which a word is written for matching. */
export const STANDARD_FORMS = new WordTable<string>([
  ...CARDINALS.map((word, i) => [word, String(i)] as const),
  ...TENS.map((word, i) => [word, String(20 + 10 * i)] as const),
  ...ORDINALS.map((word, i) => [word, `${i + 1}${['st', 'nd', 'rd'][i] ?? 'th'}`] as const),
  ...ROMAN_NUMERALS.map((word, i) => [word, String(i)] as const).filter(([word]) => word.length > 1),
  ...Object.entries({
    '+': 'plus',
    versus: 'vs',
    doctor: 'dr',
    mister: 'mr',
    saint: 'st',
    street: 'st',
    junior: 'jr',
    brothers: 'bros',
    xmas: 'christmas',
    featuring: 'ft',
    feat: 'ft',
  }),
]);

/** Words that add nothing to the number after them. */
export const PART_WORDS = setOf('part pt parte partie teil del deel vol volume chapter no nr');

export const ARTICLES = setOf('the a an');

/** Words whose presence says little about which product is meant. */
export const MINOR_WORDS = setOf(
  'the a an of in on at to for with by from n vs v de la le les el los las il der das den het en et und y e',
);

/** Common words of other languages that English titles rarely use. */
export const FOREIGN_WORDS = setOf(
  'de la le les el los las il der das den dem des ein eine und im auf zum zur mit von ist nicht du et un une au aux ' +
    'del una por para con sin que y em um uma da dos os nao sem di della che het een och og af av pa til ett med fra fran ikke inte nach fur aus ao na pelo nel sur dans avec',
);

export const startsWithDigit = (text: string): boolean => codeAt(text, 0) >= 48 && codeAt(text, 0) <= 57;

export const isNumeral = (word: string): boolean => startsWithDigit(word) && /^\d+$/.test(word);

export const isYear = (number: number): boolean => number >= 1880 && number <= 2099;
