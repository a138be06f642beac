import { countBits, editDistance, editsAllowed, lettersOf } from '../text/spelling.ts';
import { isNumeral } from '../text/words.ts';

interface Bucket {
  words: string[];
  letters: number[];
}

const LONGEST_COMPLETION = 20;

const canBeMisspelt = (word: string) => word.length > 2 && !isNumeral(word);

const bucketOf = (first: number, second: number, length: number) =>
  ((first & 0x7ff) << 17) | ((second & 0x7ff) << 6) | (length & 0x3f);
const startOf = (word: string, length: number) => bucketOf(word.charCodeAt(0), word.charCodeAt(1), length);
const endOf = (word: string, length: number) =>
  ~bucketOf(word.charCodeAt(word.length - 2), word.charCodeAt(word.length - 1), length);

/** Finds words that are spelt nearly alike. A slip seldom touches both ends of a word, so each is filed under both. */
export class Spellings {
  readonly #buckets = new Map<number, Bucket>();

  add(word: string): void {
    if (!canBeMisspelt(word)) return;
    const letters = lettersOf(word);
    for (const key of [startOf(word, word.length), endOf(word, word.length)]) {
      let bucket = this.#buckets.get(key);
      if (!bucket) this.#buckets.set(key, (bucket = { words: [], letters: [] }));
      bucket.words.push(word);
      bucket.letters.push(letters);
    }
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
    for (let length = word.length - 2; length <= word.length + 2; length++) {
      const limit = editsAllowed(Math.max(length, word.length));
      const spare = limit - Math.abs(length - word.length);
      if (spare < 0) continue;
      for (const key of [startOf(word, length), endOf(word, length)]) {
        const { words = [], letters = [] } = this.#buckets.get(key) ?? {};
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
