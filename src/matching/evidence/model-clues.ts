import type { Vocabulary } from '../catalogue/word-index.ts';
import type { Listing } from '../text/listing.ts';
import { editDistance } from '../text/spelling.ts';
import type { Clue } from './signs.ts';

/** A shorter model number can turn up by chance where two words meet. */
const UNMISTAKABLE = 6;

const FITS = /\b(?:for|fits|compatible with)\b/;

/** How the model numbers of two listings compare. */
export function modelClues(given: Listing, listed: Listing, vocabulary: Vocabulary): Clue[] {
  // Two model fields say more than the numbers in the titles, which the variants of one product share.
  const fieldsDiffer =
    given.model !== undefined &&
    listed.model !== undefined &&
    !hasModel(listed, given.model) &&
    !hasModel(given, listed.model);
  if (fieldsDiffer && isSibling(given.model!, listed.model!))
    return [
      ['model.sibling', 1],
      ['model.fieldsDiffer', 1],
    ];

  if (given.model !== undefined && given.model === listed.model)
    return [
      ['model.same', 1],
      ['model.fieldsSame', 1],
    ];
  if (isAccessoryOf(listed, given) || isAccessoryOf(given, listed)) return [['model.accessory', 1]];

  // A number that many listings have names a standard or a range, not a model.
  const isTelling = (model: string) => vocabulary.countOf(model) < 4;
  const [ours, theirs] = [given.modelNumbers.filter(isTelling), listed.modelNumbers.filter(isTelling)];
  const clues: Clue[] = fieldsDiffer ? [['model.fieldsDiffer', 1]] : [];
  if (ours.some((model) => theirs.includes(model))) return [['model.same', 1], ...clues];
  if (ours.some((model) => hasModel(listed, model)) || theirs.some((model) => hasModel(given, model))) {
    return [['model.within', 1], ...clues];
  }

  const anyPair = (test: typeof isNear) => ours.some((a) => theirs.some((b) => test(a, b)));
  if (anyPair(isSibling) || hasOtherOfPattern(listed, given) || hasOtherOfPattern(given, listed))
    clues.push(['model.sibling', 1]);
  else if (ours.length > 0 && theirs.length > 0) clues.push([anyPair(isNear) ? 'model.near' : 'model.differs', 1]);
  return clues;
}

function hasModel({ key, text }: Listing, model: string): boolean {
  if (!key.includes(model)) return false;
  const start = model.length >= UNMISTAKABLE ? '' : /^\d/.test(model) ? '(?<![1-9])' : '(?<![a-z])';
  // TX10 is not in TX100.
  const end = /\d$/.test(model) ? '(?!\\d)' : '';
  return new RegExp(start + model.split('').join('[^a-z\\d]*') + end).test(text);
}

/** Whether a listing has a model of its own, and names the other's only as one that it fits. */
function isAccessoryOf(accessory: Listing, product: Listing): boolean {
  if (accessory.model === undefined || product.model === undefined || hasModel(product, accessory.model)) return false;
  const [itself] = accessory.text.split(FITS, 1);
  const own = { ...accessory, text: `${itself} ${accessory.model}` };
  return hasModel(accessory, product.model) && !hasModel(own, product.model);
}

const patternOf = (model: string) => model.replace(/\d/g, '0');

/** Whether a listing has a number that is written like the other's model, and is not that model. */
const hasOtherOfPattern = (listing: Listing, { model, key }: Listing) =>
  model !== undefined &&
  !hasModel(listing, model) &&
  [...listing.modelNumbers, ...listing.figures].some(
    (other) => patternOf(other) === patternOf(model) && !key.includes(other),
  );

/** Makers change a letter for a colour or a market, and a digit for another product. */
const isNear = (a: string, b: string) => a.match(/\d\d+/)?.[0] === b.match(/\d\d+/)?.[0] && editDistance(a, b, 3) <= 3;

/** Written to one pattern, with another digit or two. */
const isSibling = (a: string, b: string) => patternOf(a) === patternOf(b) && editDistance(a, b, 2) <= 2;
