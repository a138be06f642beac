import type { WordWeights } from '../text/compare-names.ts';
import { byText } from '../text/fold.ts';
import { countBits, editDistance, editsAllowed, lettersOf } from '../text/spelling.ts';
import { isNumeral, MINOR_WORDS } from '../text/words.ts';
import { Multimap } from './multimap.ts';

export interface Indexed {
  words: readonly string[];
  /** Scratch space of `WordIndex.gather`: the weight of the query's words that this item has. */
  found: number;
}

/** A small master says little about how common a word is, so counts are taken as if among this many more names. */
const UNSEEN_NAMES = 2000;
const MINOR_WORD_WEIGHT = 1.5;
const MISSPELT_SHARE = 0.7;

/** Finds items by their words, and knows how common each word is. */
export class WordIndex<Item extends Indexed> implements WordWeights {
  readonly #items = new Multimap<string, Item>();
  /** Each word under its length and first two letters, and again under its length and last two. */
  readonly #spellings = new Multimap<number, string>();
  #size = 0;

  get size(): number {
    return this.#size;
  }

  get maxWeight(): number {
    return Math.log(this.#size + UNSEEN_NAMES);
  }

  countOf(word: string): number {
    return this.#items.get(word).length;
  }

  weightOf(word: string): number {
    if (MINOR_WORDS.has(word)) return MINOR_WORD_WEIGHT;
    return Math.log((this.#size + UNSEEN_NAMES) / (this.countOf(word) + 1));
  }

  add(item: Item): void {
    this.#size++;
    item.words.forEach((word, i) => {
      if (item.words.indexOf(word) < i || !this.#items.add(word, item) || !canBeMisspelt(word)) return;
      this.#spellings.add(startOf(word, word.length), word);
      this.#spellings.add(endOf(word, word.length), word);
    });
  }

  delete(item: Item): void {
    this.#size--;
    for (const word of new Set(item.words)) {
      if (!this.#items.delete(word, item)) continue;
      this.#spellings.delete(startOf(word, word.length), word);
      this.#spellings.delete(endOf(word, word.length), word);
    }
  }

  /**
   * The items that share the query's rarer words, each with `found` set. Words are taken from the rarest on, for as
   * long as their items fit the budget. A word that few items have is also looked for in other spellings.
   */
  gather(query: readonly string[], budget: number, completions: readonly string[] = []): Item[] {
    const terms = [...new Set(query)].flatMap((word) => {
      const variants = this.countOf(word) < 3 ? this.#spellingsNear(word) : [];
      return [{ word, share: 1 }, ...variants.map((variant) => ({ word: variant, share: MISSPELT_SHARE }))];
    });
    const lists = [...terms, ...completions.map((word) => ({ word, share: MISSPELT_SHARE }))]
      .map(({ word, share }) => ({ word, share, items: this.#items.get(word) }))
      .sort((a, b) => a.items.length - b.items.length || byText(a.word, b.word));

    let spent = 0;
    const taken = lists.filter(({ items }) => {
      const isFirst = spent === 0;
      spent += items.length;
      return spent <= (isFirst ? 4 * budget : budget);
    });
    for (const { items } of taken) for (const item of items) item.found = 0;
    const gathered: Item[] = [];
    for (const { word, share, items } of taken) {
      // Whole numbers add up exactly, and are stored without boxing.
      const weight = Math.ceil(100 * share * this.weightOf(word));
      for (const item of items) {
        if (item.found === 0) gathered.push(item);
        item.found += weight;
      }
    }
    return gathered;
  }

  /** The known words that start with the prefix and are longer. */
  completionsOf(prefix: string): string[] {
    const completions: string[] = [];
    for (let length = prefix.length + 1; length < 20 && prefix.length > 1; length++) {
      for (const word of this.#spellings.get(startOf(prefix, length)))
        if (word.startsWith(prefix)) completions.push(word);
    }
    return completions;
  }

  #spellingsNear(word: string): string[] {
    if (!canBeMisspelt(word)) return [];
    const near = new Set<string>();
    const letters = lettersOf(word);
    for (let length = word.length - 2; length <= word.length + 2; length++) {
      const limit = editsAllowed(Math.max(length, word.length));
      if (Math.abs(length - word.length) > limit) continue;
      for (const key of [startOf(word, length), endOf(word, length)]) {
        for (const other of this.#spellings.get(key)) {
          if (countBits(letters ^ lettersOf(other)) > 2 * limit || other === word) continue;
          if (editDistance(word, other, limit) <= limit) near.add(other);
        }
      }
    }
    return [...near];
  }
}

const canBeMisspelt = (word: string) => word.length > 2 && !isNumeral(word);

const bucketOf = (first: number, second: number, length: number) =>
  ((first & 0x7ff) << 17) | ((second & 0x7ff) << 6) | (length & 0x3f);
const startOf = (word: string, length: number) => bucketOf(word.charCodeAt(0), word.charCodeAt(1), length);
const endOf = (word: string, length: number) =>
  ~bucketOf(word.charCodeAt(word.length - 2), word.charCodeAt(word.length - 1), length);
