import { Random } from './random.ts';

const ONSETS = 'b br c ch cl d dr f fl g gr h j k l m n p pl r s sh sp st t th tr v w'.split(' ');
const VOWELS = 'a a e e i i o o u ea ou ai y'.split(' ');
const ENDINGS = ['', '', '', ...'n r l s t d m ng ck rt st nd ght'.split(' ')];
const VOCABULARY_SIZE = 60_000;
/** The commonest word is in about one title in a hundred. */
const COMMON_WORDS = 25;
const COMMON_ALONE = 4000;

const ORDINARY_WORDS = 2000;
const SAYINGS = 200_000;
const COMMON_SAYINGS = 8000;

/** A rank below `size`, by Zipf's law: frequency falls with rank, once past the first `common`. */
const zipf = (random: Random, size: number, common: number) =>
  Math.floor(common * ((size / common + 1) ** random.next() - 1));

/** An invented language whose words are as unevenly common as real ones, so that titles collide as real ones do. */
export class Language {
  readonly #words: string[];
  readonly #links: readonly string[];

  constructor(seed: number, links: readonly string[]) {
    const random = new Random(seed);
    const syllable = () => random.pick(ONSETS) + random.pick(VOWELS);
    this.#links = links;
    this.#words = Array.from({ length: VOCABULARY_SIZE }, (_, rank) => {
      const syllables = rank < 1000 ? random.between(1, 2) : random.between(2, 3);
      const word = Array.from({ length: syllables }, syllable).join('') + random.pick(ENDINGS);
      return word[0]!.toUpperCase() + word.slice(1);
    });
  }

  word(random: Random, vocabulary = VOCABULARY_SIZE): string {
    return this.#words[zipf(random, vocabulary, COMMON_WORDS)]!;
  }

  /** One phrase in five is a saying, which many titles share although each of its words is ordinary. */
  phrase(random: Random, vocabulary = VOCABULARY_SIZE): string {
    if (!random.chance(0.2)) return this.#compose(random, vocabulary);
    return this.#compose(new Random(zipf(random, SAYINGS, COMMON_SAYINGS)), ORDINARY_WORDS, 2);
  }

  #compose(random: Random, vocabulary: number, leastWords = 1): string {
    const length = random.weighted([
      [leastWords > 1 ? 0 : 30, 1],
      [42, 2],
      [22, 3],
      [10, 4],
    ]);
    // A word that stands alone as a title is seldom a very common one.
    if (length === 1) return this.#words[zipf(random, vocabulary, COMMON_ALONE)]!;
    let phrase = this.word(random, vocabulary);
    for (let i = 1; i < length; i++)
      phrase += ` ${random.chance(0.25) ? `${random.pick(this.#links)} ` : ''}${this.word(random, vocabulary)}`;
    return phrase;
  }
}

export const english = new Language(1, ['of', 'of the', 'in', 'and', 'to', 'for', 'on the']);
export const foreign = new Language(2, ['de', 'la', 'und', 'del', 'di', 'y']);

export const titleOf = (random: Random, vocabulary?: number): string =>
  (random.chance(0.18) ? 'The ' : '') + english.phrase(random, vocabulary);
export const personOf = (random: Random): string => `${english.word(random)} ${foreign.word(random)}`;
