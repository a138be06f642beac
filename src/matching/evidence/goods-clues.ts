import type { GoodsIndex, ListedGoods } from '../catalogue/goods-index.ts';
import type { Vocabulary } from '../catalogue/word-index.ts';
import type { Values } from '../reference/fields.ts';
import { type Listing, listingOf } from '../text/listing.ts';
import { editDistance, likeness, sketchOf } from '../text/spelling.ts';
import { attributeClues } from './attribute-clues.ts';
import type { Clue } from './signs.ts';

const CANDIDATES = 12;
const DESCRIBED = 0.6;
/** A word that no listing in the master has is often the seller's own. */
const UNKNOWN_WORD = 0.4;
const SUBSTITUTES = new Set(['compatible', 'remanufactured', 'refurbished']);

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
      ['goods.sharedDetails', details - bestDetails],
      ...modelClues(listing, listed, goods),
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

function modelClues(given: Listing, listed: Listing, { words }: GoodsIndex): Clue[] {
  // A number that many listings have names a standard or a range, not a model.
  const isTelling = (model: string) => words.countOf(model) < 4;
  const [ours, theirs] = [given.modelNumbers.filter(isTelling), listed.modelNumbers.filter(isTelling)];
  if (ours.some((model) => theirs.includes(model))) return [['model.same', 1]];
  if (ours.some((model) => listed.key.includes(model)) || theirs.some((model) => given.key.includes(model))) {
    return [['model.within', 1]];
  }
  if (ours.length === 0 || theirs.length === 0) return [];
  const anyPair = (test: typeof isNear) => ours.some((a) => theirs.some((b) => test(a, b)));
  if (anyPair(isSibling)) return [['model.sibling', 1]];
  return [[anyPair(isNear) ? 'model.near' : 'model.differs', 1]];
}

/** Makers change a letter for a colour or a market, and a digit for another product. */
const isNear = (a: string, b: string) => a.match(/\d\d+/)?.[0] === b.match(/\d\d+/)?.[0] && editDistance(a, b, 3) <= 3;

/** Written to one pattern, with another digit or two. */
const isSibling = (a: string, b: string) =>
  a.replace(/\d/g, '0') === b.replace(/\d/g, '0') && editDistance(a, b, 2) <= 2;

const isSubstitute = ({ words }: Listing) => words.some((word) => SUBSTITUTES.has(word));

/** Listings of two variants are alike but for a size or a colour that each has and the other lacks. */
function variantClues(given: Listing, listed: Listing): Clue[] {
  const differIn = (kind: 'figures' | 'colours') =>
    given[kind].some((word) => !listed.words.includes(word)) &&
    listed[kind].some((word) => !given.words.includes(word));
  const clues: Clue[] = [];
  if (differIn('figures')) clues.push(['goods.figuresDiffer', 1]);
  if (differIn('colours')) clues.push(['goods.coloursDiffer', 1]);
  if (isSubstitute(given) !== isSubstitute(listed)) clues.push(['goods.substitute', 1]);
  return clues;
}
