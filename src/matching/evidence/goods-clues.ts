import type { GoodsIndex, ListedGoods } from '../catalogue/goods-index.ts';
import type { Vocabulary } from '../catalogue/word-index.ts';
import type { Values } from '../reference/fields.ts';
import { type Listing, listingOf } from '../text/listing.ts';
import { likeness, sketchOf } from '../text/spelling.ts';
import { attributeClues } from './attribute-clues.ts';
import { modelClues } from './model-clues.ts';
import type { Clue } from './signs.ts';
import { variantClues } from './variant-clues.ts';

const CANDIDATES = 12;
const DESCRIBED = 0.6;
/** A word that no listing in the master has is often the seller's own. */
const UNKNOWN_WORD = 0.4;

/** The goods that a row may mean, each with its clues. */
export function goodsAnswers(values: Values, goods: GoodsIndex): { listed: ListedGoods; clues: Clue[] }[] {
  const listing = listingOf(values);
  const sketch = sketchOf(listing.key);
  const compared = goods.near(listing, CANDIDATES).map((listed) => ({ listed, ...overlapOf(listing, listed, goods) }));
  const [best = 0, second = 0] = compared.map(({ cosine }) => cosine).sort((a, b) => b - a);
  const bestDetails = Math.max(...compared.map(({ details }) => details));

  return compared.map(({ listed, cosine, covered, details }) => ({
    listed,
    clues: [
      ['goods.compared', 1],
      ['goods.sharedWords', cosine],
      ['goods.covered', covered],
      ['goods.sharedLetters', likeness(sketch, sketchOf(listed.key)) - 0.5],
      ['goods.lead', cosine === best ? Math.min(0.4, best - second) : 0],
      ['goods.unnamed', 1 - coverOf(listed.ownWords, listing, goods.words)],
      ['goods.sharedDetails', details - bestDetails],
      ...modelClues(listing, listed, goods.words),
      ...variantClues(listing, listed),
      ...attributeClues(values, listed.values),
    ],
  }));
}

/** A word also counts where the other side runs it together with its neighbour, and in part if it only describes it. */
function creditFor(word: string, listing: Listing): number {
  if (listing.words.includes(word) || (word.length > 3 && listing.key.includes(word))) return 1;
  return listing.details.has(word) ? DESCRIBED : 0;
}

/** The share of the words' weight that a listing accounts for. */
function coverOf(words: Iterable<string>, listing: Listing, vocabulary: Vocabulary): number {
  let [shared, all] = [0, 0];
  for (const word of words) {
    const weight = vocabulary.weightOf(word) * (vocabulary.countOf(word) === 0 ? UNKNOWN_WORD : 1);
    all += weight;
    shared += weight * creditFor(word, listing);
  }
  return shared / (all || 1);
}

function overlapOf(given: Listing, listed: Listing, { words }: GoodsIndex) {
  const [ours, theirs] = [coverOf(given.words, listed, words), coverOf(listed.words, given, words)];
  return {
    cosine: Math.sqrt(ours * theirs),
    covered: Math.max(ours, theirs),
    details: coverOf(given.details, listed, words),
  };
}
