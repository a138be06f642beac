import { codeAt } from '../text/code-at.ts';
import { countBits, editDistance, editsAllowed, lettersOf } from '../text/spelling.ts';
import { isNumeral } from '../text/words.ts';

interface Bucket {
  words: string[];
  letters: number[];
}

const NO_WORDS: Bucket = { words: [], letters: [] };
const LONGEST_COMPLETION = 20;

const canBeMisspelt = (word: string) => word.length > 2 && !isNumeral(word);

const bucketOf = (first: number, second: number, length: number) =>
  ((first & 0x7ff) << 17) | ((second & 0x7ff) << 6) | (length & 0x3f);
const startOf = (word: string, length: number) => bucketOf(codeAt(word, 0), codeAt(word, 1), length);
const endOf = (word: string, length: number) =>
  ~bucketOf(codeAt(word, word.length - 2), codeAt(word, word.length - 1), length);

/** Finds words that are spelt nearly alike. A slip seldom touches both ends of a word, so each is filed under both. */
export class Spellings {
  readonly #filed = new Map<number, Bucket>();
  readonly #waiting: string[] = [];

  add(word: string): void {
    if (canBeMisspelt(word)) this.#waiting.push(word);
  }

  /** Filing words in one go keeps the buckets in the processor's cache. */
  get #buckets(): Map<number, Bucket> {
    for (let word; (word = this.#waiting.pop());) {
      const letters = lettersOf(word);
      for (const key of [startOf(word, word.length), endOf(word, word.length)]) {
        let bucket = this.#filed.get(key);
        if (!bucket) this.#filed.set(key, (bucket = { words: [], letters: [] }));
        bucket.words.push(word);
        bucket.letters.push(letters);
      }
    }
    return this.#filed;
  }

  delete(word: string): void {
    if (!canBeMisspelt(word)) return;
    for (const key of [startOf(word, word.length), endOf(word, word.length)]) {
      const { words, letters } = this.#buckets.get(key)!;
      letters.splice(words.indexOf(word), 1);
      words.splice(words.indexOf(word), 1);
    }
  }

  near(word: string): string[] {
    if (!canBeMisspelt(word)) return [];
    // The one common respelling that takes three edits.
    const near = word.endsWith('ite') ? [`${word.slice(0, -3)}ight`] : [];
    const own = lettersOf(word);
    const buckets = this.#buckets;
    for (let length = word.length - 2; length <= word.length + 2; length++) {
      const limit = editsAllowed(Math.max(length, word.length));
      const spare = limit - Math.abs(length - word.length);
      if (spare < 0) continue;
      for (const key of [startOf(word, length), endOf(word, length)]) {
        const { words, letters } = buckets.get(key) ?? NO_WORDS;
        for (let i = 0; i < letters.length; i++) {
          if (countBits(own ^ letters[i]!) > limit + Math.min(spare, 1)) continue;
          const other = words[i]!;
          if (other !== word && editDistance(word, other, limit) <= limit && !near.includes(other)) near.push(other);
        }
      }
    }
    return near;
  }

  /** The words that start with the prefix and are longer. */
  completionsOf(prefix: string): string[] {
    const completions: string[] = [];
    for (let length = prefix.length + 1; length <= LONGEST_COMPLETION && prefix.length > 1; length++) {
      const words = this.#buckets.get(startOf(prefix, length))?.words ?? [];
      completions.push(...words.filter((word) => word.startsWith(prefix)));
    }
    return completions;
  }
}
