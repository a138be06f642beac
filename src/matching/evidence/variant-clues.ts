import type { Listing } from '../text/listing.ts';
import type { Clue, Sign } from './signs.ts';

/** Each choice is a list of words that mean the same. */
const choices = (text: string) =>
  new Map(text.split(' ').flatMap((choice) => choice.split('/').map((word) => [word, choice] as const)));

/** Ways in which the variants of one product differ. Two listings clash where each has a choice that the other lacks. */
const CHOICES: [Sign, Map<string, string>][] = [
  [
    'goods.coloursDiffer',
    choices('black/blk white/wht red blue green yellow pink purple/violet orange brown silver gold gray cyan magenta'),
  ],
  [
    'goods.editionsDiffer',
    choices(
      'standard/std pro/professional deluxe/dlx premium/premier platinum basic ultimate enterprise express lite plu',
    ),
  ],
  ['goods.platformsDiffer', choices('mac/macintosh win/window/pc linux xbox playstation/ps wii')],
];

/** What a listing says if it is so. These clash where only one listing has them. */
const MARKS: [Sign, Map<string, string>][] = [
  ['goods.substitute', choices('compatible/remanufactured/refurbished')],
  ['goods.licencesDiffer', choices('upgrade/upg/upgr/upsell academic/acad/edu/education/educational/student')],
];

const UNITS = choices(
  'gb tb mb mp/megapixel pack/pk/count/ct/pc/piece port user/seat/license sheet ft/foot/feet watt/w oz ml mah',
);
const AMOUNT = /(?<![a-z\d.])(\d+(?:\.\d+)?)[ -]?([a-z]+?)s?\b|\b(?:pack|box|set) of (\d+)/g;
const SIZE = /(?<![\d.]|\d[ -]\d[ /])(\d+(?:\.\d+)?) ?x ?(\d+(?:\.\d+)?)(?![\d.a-z]|[ -]\d[ /]\d)/g;

const chosenBy = ({ words }: Listing, among: Map<string, string>) =>
  new Set(words.flatMap((word) => among.get(word) ?? []));

/** The amounts that a listing gives, by their unit. */
function amountsIn({ text }: Listing): Map<string, number[]> {
  const amounts = new Map<string, number[]>();
  for (const [, figure, written = 'pack', packed] of text.matchAll(AMOUNT)) {
    const unit = UNITS.get(written);
    if (unit) amounts.getOrInsert(unit, []).push(Number(figure ?? packed));
  }
  for (const [, width, height] of text.matchAll(SIZE))
    amounts.getOrInsert('size', []).push(Number(width) * Number(height));
  return amounts;
}

/** Listings of two variants are alike but for a size, a colour or an edition. */
export function variantClues(given: Listing, listed: Listing): Clue[] {
  const clues: Clue[] = [];
  const lacksFigureOf = (a: Listing, b: Listing) =>
    b.figures.some((word) => !a.words.includes(word) && !a.details.has(word));
  if (lacksFigureOf(given, listed) && lacksFigureOf(listed, given)) clues.push(['goods.figuresDiffer', 1]);

  for (const [sign, among] of CHOICES) {
    const [ours, theirs] = [chosenBy(given, among), chosenBy(listed, among)];
    if (!ours.isSubsetOf(theirs) && !theirs.isSubsetOf(ours)) clues.push([sign, 1]);
  }
  for (const [sign, among] of MARKS) {
    if (chosenBy(given, among).symmetricDifference(chosenBy(listed, among)).size > 0) clues.push([sign, 1]);
  }

  const [ours, theirs] = [amountsIn(given), amountsIn(listed)];
  // 14 MP and 14.7 MP are one amount.
  const isAmong = (amounts: number[]) => (a: number) => amounts.some((b) => Math.abs(a - b) < Math.min(1, 0.06 * a));
  if (ours.entries().some(([unit, amounts]) => theirs.has(unit) && !amounts.some(isAmong(theirs.get(unit)!)))) {
    clues.push(['goods.amountsDiffer', 1]);
  }
  return clues;
}
