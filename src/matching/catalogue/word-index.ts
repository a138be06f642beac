import { withRoom } from '../../platform/typed-arrays.ts';
import type { WordWeights } from '../text/compare-names.ts';
import { byText } from '../text/fold.ts';
import { MINOR_WORDS } from '../text/words.ts';
import { bestOf } from './best.ts';
import { Postings } from './postings.ts';
import { Spellings } from './spellings.ts';

/** How common words are. */
export interface Vocabulary extends WordWeights {
  readonly size: number;
  countOf(word: string): number;
}

export interface Reach {
  limit: number;
  /** How many items may be looked at. */
  budget: number;
  /** Items that rank below this share of the best are left out. */
  leastShare?: number;
  /** A factor on the rank of an item with this tag, in per cent. */
  favourOf?: (tag: number) => number;
  /** Whether the last word may be unfinished. */
  isUnfinished?: boolean;
}

/** A small master says little about how common a word is, so counts are taken as if among this many more names. */
const UNSEEN_NAMES = 2000;
const MINOR_WORD_WEIGHT = 1.5;
const MISSPELT_SHARE = 0.7;

// What is kept for each item, side by side so that ranking it touches memory once.
const [FOUND, WORD_COUNT, TAG, ROW_SIZE] = [0, 1, 2, 3];

/** Finds items by their words, and knows how common each word is. An item is known by the slot that it was given. */
export class WordIndex<Item> implements Vocabulary {
  readonly #spellings = new Spellings();
  readonly #postings = new Postings((word) => this.#spellings.add(word));
  readonly #items: (Item | undefined)[] = [];
  readonly #freeSlots: number[] = [];
  readonly #order: (a: Item, b: Item) => number;
  #rows = new Int32Array(0);
  /** The slots that one search has come upon. */
  #found = new Int32Array(0);

  /** `order` breaks ties, so that slots never decide anything. */
  constructor(order: (a: Item, b: Item) => number) {
    this.#order = order;
  }

  get size(): number {
    return this.#items.length - this.#freeSlots.length;
  }

  get maxWeight(): number {
    return Math.log(this.size + UNSEEN_NAMES);
  }

  countOf(word: string): number {
    return this.#postings.countOf(word);
  }

  weightOf(word: string): number {
    if (MINOR_WORDS.has(word)) return MINOR_WORD_WEIGHT;
    return Math.log((this.size + UNSEEN_NAMES) / (this.countOf(word) + 1));
  }

  itemAt(slot: number): Item {
    return this.#items[slot]!;
  }

  add(item: Item, words: readonly string[]): number {
    const slot = this.#freeSlots.pop() ?? this.#items.length;
    this.#items[slot] = item;
    this.#rows = withRoom(this.#rows, ROW_SIZE * (slot + 1));
    this.#rows[ROW_SIZE * slot + WORD_COUNT] = words.length;
    this.tag(slot, 0);
    for (let i = 0; i < words.length; i++) {
      const word = words[i]!;
      if (words.indexOf(word) === i) this.#postings.add(word, slot);
    }
    return slot;
  }

  delete(slot: number, words: readonly string[]): void {
    this.#items[slot] = undefined;
    this.#freeSlots.push(slot);
    for (const word of new Set(words)) if (this.#postings.delete(word, slot)) this.#spellings.delete(word);
  }

  tag(slot: number, tag: number): void {
    this.#rows[ROW_SIZE * slot + TAG] = tag;
  }

  tagOf(slot: number): number {
    return this.#rows[ROW_SIZE * slot + TAG]!;
  }

  /** The items that have most of the query's weight and little else, best first. */
  near(query: readonly string[], reach: Reach): Item[] {
    const { limit, leastShare = 0, favourOf } = reach;
    const rows = this.#rows;
    let count = 0;
    for (const { weight, list } of this.#listsFor(query, reach)) {
      const found = (this.#found = withRoom(this.#found, count + list.length));
      for (let i = 0; i < list.length; i++) {
        const row = ROW_SIZE * list[i]!;
        if (rows[row + FOUND] === 0) found[count++] = list[i]!;
        rows[row + FOUND]! += weight;
      }
    }

    const slots = this.#found;
    const size = query.length + 2;
    let top = 0;
    for (let i = 0; i < count; i++) {
      const row = ROW_SIZE * slots[i]!;
      const favour = favourOf ? favourOf(rows[row + TAG]!) / 100 : 1;
      rows[row + FOUND] = (favour * rows[row + FOUND]!) / (rows[row + WORD_COUNT]! + size);
      top = Math.max(top, rows[row + FOUND]!);
    }
    const rankOf = (slot: number) => rows[ROW_SIZE * slot + FOUND]!;
    const contenders: number[] = [];
    for (let i = 0; i < count; i++) if (rankOf(slots[i]!) >= leastShare * top) contenders.push(slots[i]!);
    const best = bestOf(contenders, limit, rankOf, (a, b) => this.#order(this.itemAt(a), this.itemAt(b)));
    for (let i = 0; i < count; i++) rows[ROW_SIZE * slots[i]! + FOUND] = 0;
    return best.map((slot) => this.itemAt(slot));
  }

  /**
   * The lists of the query's words, from the rarest on for as long as they fit the budget. A word that at most one item has
   * is also looked for in other spellings.
   */
  #listsFor(query: readonly string[], { budget, isUnfinished }: Reach) {
    const words = query.filter((word, i) => query.indexOf(word) === i);
    const variants: string[] = [];
    for (const word of words) if (this.countOf(word) < 2) variants.push(...this.#spellings.near(word));
    if (isUnfinished) variants.push(...this.#spellings.completionsOf(query.at(-1) ?? ''));
    const terms = [...words, ...variants]
      .map((word, i) => ({ word, share: i < words.length ? 1 : MISSPELT_SHARE, count: this.countOf(word) }))
      .sort((a, b) => b.share - a.share || a.count - b.count || byText(a.word, b.word));

    const lists = [];
    let spent = 0;
    for (const { word, share, count } of terms) {
      if (count === 0 || spent + count > (spent === 0 ? 4 * budget : budget)) continue;
      spent += count;
      // Whole numbers add up to the same in any order.
      lists.push({ weight: Math.ceil(10_000 * share * this.weightOf(word)), list: this.#postings.listOf(word) });
    }
    return lists;
  }
}
