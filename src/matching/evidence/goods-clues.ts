import type { GoodsIndex, ListedGoods } from '../catalogue/goods-index.ts';
import type { Values } from '../reference/fields.ts';
import { type Listing, listingOf } from '../text/listing.ts';
import { editDistance, likeness, sketchOf } from '../text/spelling.ts';
import { attributeClues } from './attribute-clues.ts';
import type { Clue } from './signs.ts';

const CANDIDATES = 16;

/** The goods that a row may mean, each with its clues. */
export function goodsAnswers(values: Values, goods: GoodsIndex): { listed: ListedGoods; clues: Clue[] }[] {
  const listing = listingOf(values);
  const sketch = sketchOf(listing.key);
  const compared = goods.near(listing, CANDIDATES).map((listed) => ({ listed, ...overlapOf(listing, listed, goods) }));
  const [best = 0, second = 0] = compared.map(({ cosine }) => cosine).sort((a, b) => b - a);

  return compared.map(({ listed, cosine, covered }) => ({
    listed,
    clues: [
      ['goods.compared', 1],
      ['goods.sharedWords', cosine],
      ['goods.covered', covered],
      ['goods.sharedLetters', likeness(sketch, sketchOf(listed.key)) - 0.5],
      ['goods.lead', cosine === best ? Math.min(0.4, best - second) : 0],
      ...modelClues(listing, listed, goods),
      ...figureClues(listing, listed),
      ...attributeClues(values, listed.values),
    ],
  }));
}

/** A word also counts where the other side runs it together with its neighbour. */
const accountsFor = (listing: Listing, word: string) =>
  listing.words.includes(word) || (word.length > 3 && listing.key.includes(word));

function overlapOf(a: Listing, b: Listing, { words }: GoodsIndex) {
  const coverOf = (listing: Listing, other: Listing) => {
    let [shared, all] = [0, 0];
    for (const word of listing.words) {
      const weight = words.weightOf(word) ** 2;
      all += weight;
      if (accountsFor(other, word)) shared += weight;
    }
    return shared / (all || 1);
  };
  const [ofA, ofB] = [coverOf(a, b), coverOf(b, a)];
  return { cosine: Math.sqrt(ofA * ofB), covered: Math.max(ofA, ofB) };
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
  return [[ours.some((a) => theirs.some((b) => isNear(a, b))) ? 'model.near' : 'model.differs', 1]];
}

/** Makers change a letter for a colour or a market, and a digit for another product. */
const isNear = (a: string, b: string) => a.match(/\d\d+/)?.[0] === b.match(/\d\d+/)?.[0] && editDistance(a, b, 3) <= 3;

function figureClues(given: Listing, listed: Listing): Clue[] {
  const hasOwnFigure = (listing: Listing, other: Listing) =>
    listing.figures.some((figure) => !other.words.includes(figure));
  return hasOwnFigure(given, listed) && hasOwnFigure(listed, given) ? [['goods.figuresDiffer', 1]] : [];
}
